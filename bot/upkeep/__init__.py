"""What the bot does for its database unasked: backups, maintenance, and telling the operator of trouble."""
