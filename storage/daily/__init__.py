"""The daily deal: its days, the attempts at them, and where its card is posted."""
