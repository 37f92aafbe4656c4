"""Computer players. Each is a function from one seat's view to a move."""
