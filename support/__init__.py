"""What the tests and the benchmarks share. Nothing here is a test."""
