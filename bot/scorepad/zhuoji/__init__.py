"""The questions about a hand of Zhuoji."""
