"""Hands played by nobody: checking invariants, and measuring players."""
