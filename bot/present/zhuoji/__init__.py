"""Zhuoji in words."""
