"""The computer as its owner would see it: one page for each task, with its rollouts."""
