"""The task format."""
