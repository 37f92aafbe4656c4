"""The pure steps of a table. Each returns a new table, or raises `Refusal`."""
