"""Events: several rounds at several tables, with a draw for each round and standings."""
