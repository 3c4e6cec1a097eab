"""The model APIs that the meter serves. Each is translated to chat completions, so any model serves all of them."""
