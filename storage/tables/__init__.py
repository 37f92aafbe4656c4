"""Tables, their hands and their moves."""
