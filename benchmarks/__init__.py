"""Speed and size, measured. docs/benchmarks.md has the results."""
