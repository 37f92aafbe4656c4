"""Pictures, drawn in code with Pillow."""
