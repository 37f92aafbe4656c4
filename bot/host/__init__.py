"""Tables: lobby, seats, match, clocks and recovery. Knows no game by name, and nothing of Discord."""
