"""/calc: a typed hand's waits and pattern, and what each other player owes for it."""
