"""Zhuoji's computer players."""
