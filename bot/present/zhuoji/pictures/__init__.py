"""Zhuoji's pictures."""
