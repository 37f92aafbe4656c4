"""Keeping boards and panels up to date. Other packages use only `delivery.Delivery` and the rate limiter."""
