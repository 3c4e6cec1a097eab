"""The gates, one module each. `review`, which asks a model, is in the package above."""
