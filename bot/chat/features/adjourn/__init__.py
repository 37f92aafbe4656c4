"""Adjourning a match, and taking it up."""
