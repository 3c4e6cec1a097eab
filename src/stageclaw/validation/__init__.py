"""The gates that a task must pass."""
