"""Scripts that measure Paizhuo's speed, memory, reliability and playing strength."""
