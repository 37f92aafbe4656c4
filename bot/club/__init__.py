"""What owns tables and is not a player: queues, events and planned tables."""
