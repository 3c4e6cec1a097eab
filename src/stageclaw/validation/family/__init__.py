"""The gates of a family, on top of those of its instances."""
