"""The pages that commands open: help, rules, history, leaderboards and settings."""
