"""Writing text: markup, names, refusals, and what fits a phone."""
