"""The screens of a real table's scorepad."""
