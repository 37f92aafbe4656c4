"""/table plan: fixing a time for one table. `bot.club.planned` runs it."""
