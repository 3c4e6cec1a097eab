"""Looking for an agent's weak spot in a family, as property testing does in code."""
