"""Speed and memory measurements; run each as `python -m benchmarks.NAME`."""
