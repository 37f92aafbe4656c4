"""The screens of /learn."""
