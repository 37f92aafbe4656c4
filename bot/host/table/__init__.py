"""One table as a value, and the pure steps that change it."""
