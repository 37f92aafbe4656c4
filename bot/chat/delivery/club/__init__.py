"""The club's front end: the cards of queues, events and planned tables, and threads for their tables."""
