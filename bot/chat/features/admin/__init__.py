"""/admin: what those who manage a server can set, correct and export."""
