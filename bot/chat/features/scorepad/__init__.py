"""/scorepad: keeping score at a real table, hand by hand. `bot.scorepad` has its questions and steps."""
