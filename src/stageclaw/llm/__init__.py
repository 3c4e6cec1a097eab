"""Calls to models, and their prices."""
