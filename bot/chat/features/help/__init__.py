"""/help, and the hello to a new server."""
