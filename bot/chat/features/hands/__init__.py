"""Finished hands and the coach: /history, /replay, /verify, /review, /hint, and a hand's bill."""
