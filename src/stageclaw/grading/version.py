"""The version of what a verdict means."""

# Raise it with any change that can give a stored rollout another verdict. Every workspace then grades again.
GRADING_VERSION = 5
