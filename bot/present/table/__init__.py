"""The screens of a live table: its lobby, the hand in play and the settlement."""
