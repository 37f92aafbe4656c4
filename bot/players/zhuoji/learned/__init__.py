"""The networks behind the hard player, and what they are told. Everything works on many tables at once."""
