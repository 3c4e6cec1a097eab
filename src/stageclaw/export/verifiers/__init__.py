"""Families for `verifiers`. `write` makes the package, whose source is in `package`, and `bridge` serves it."""
