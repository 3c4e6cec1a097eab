"""The chosen instances of each valid family, written out as ordinary tasks."""
