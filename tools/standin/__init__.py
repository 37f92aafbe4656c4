"""A stand-in for Discord on 127.0.0.1, with its limits, for the real `paizhuo run` process."""
