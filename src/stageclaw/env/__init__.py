"""One task being played."""
