"""Who may read what is stored, and exporting and deleting it."""
