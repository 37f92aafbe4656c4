"""Zhuoji's rules, for players."""
