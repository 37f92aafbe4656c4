"""Zhuoji mahjong (贵阳捉鸡)."""
