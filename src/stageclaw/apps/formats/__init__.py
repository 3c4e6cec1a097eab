"""Real file formats, as bytes in and bytes out."""
