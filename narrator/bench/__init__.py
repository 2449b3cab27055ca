"""Benchmarks. Each module's `measure()` yields figures; `narrator bench` prints them."""
