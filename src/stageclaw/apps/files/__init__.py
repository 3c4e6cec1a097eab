"""Files that belong to no other app."""
