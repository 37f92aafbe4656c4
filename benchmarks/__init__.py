"""Scripts that measure speed, memory, reliability and strength.

Each has its method in its docstring, and its result in docs/benchmarks.md.
"""
