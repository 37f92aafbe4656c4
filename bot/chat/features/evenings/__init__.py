"""The scores of a physical table."""
