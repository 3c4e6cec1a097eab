"""Wrong and equivalent variants of a solution, derived from the task."""
