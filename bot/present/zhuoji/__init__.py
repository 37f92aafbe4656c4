"""Zhuoji's text, buttons and pictures."""
