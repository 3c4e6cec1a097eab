"""Whether a value is the one that a task wants. Checks and reactions both ask that."""
