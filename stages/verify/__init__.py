"""The verify stage: a verdict for each stored rollout."""
