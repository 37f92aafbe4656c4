"""House rules that are saved under a name."""
