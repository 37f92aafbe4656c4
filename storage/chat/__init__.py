"""What the bot remembers of its own doings on Discord: messages, mentions, drafts, emojis and commands."""
