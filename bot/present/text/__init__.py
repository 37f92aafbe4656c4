"""Writing text: markup, names, figures, refusals, and what fits a phone."""
