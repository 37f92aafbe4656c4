"""Pure steps. Each gives a new table, or refuses."""
