"""A fake Discord on 127.0.0.1, with its rate limits, for testing the real `paizhuo run` process."""
