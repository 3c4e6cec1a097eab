"""From the state that an agent left to a verdict."""
