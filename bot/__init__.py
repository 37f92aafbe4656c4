"""Paizhuo: tables, computer players, presentation, Discord and the command line."""
