"""Help, the rulebook and the calculator."""
