"""Receiving commands and clicks, and responding to them."""
