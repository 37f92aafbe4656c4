"""The pages that commands open: help, rules, options, settings, leaderboards and the list of tables."""
