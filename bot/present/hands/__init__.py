"""The pages about a finished hand: its bill, replay and review, and the list of past hands."""
