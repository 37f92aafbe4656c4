"""Reading what people type, other than a game's own notation."""
