"""Notes, as Markdown files."""
