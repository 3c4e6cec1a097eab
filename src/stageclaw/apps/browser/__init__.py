"""The task's web pages and their forms."""
