"""What a table wants its board, its panels and its notices to show."""
