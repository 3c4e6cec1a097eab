"""Filler that reads like one person's life. It asks for nothing and settles nothing, so no task depends on it."""
