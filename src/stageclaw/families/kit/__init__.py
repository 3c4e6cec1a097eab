"""Helpers for family code. A family names the version that it uses, and a released version never changes."""
