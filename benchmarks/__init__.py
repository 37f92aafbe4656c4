"""Scripts that measure speed, memory, reliability and strength. docs/benchmarks.md has the results."""
