"""Speed and size, measured. docs/figures.md has the results."""
