"""Discord: commands, buttons and delivery. The only package that imports discord."""
