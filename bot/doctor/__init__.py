"""`twinvision doctor`."""
