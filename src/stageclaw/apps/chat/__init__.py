"""Team chat: channels, direct messages and threads."""
