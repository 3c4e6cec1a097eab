"""The apps, a folder each."""
