"""What the bot has to remember about Discord: its messages, mentions, drafts, emojis and commands."""
