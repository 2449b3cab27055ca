"""Runs and keeps street games. Python imports are internal: see docs/contract.md."""
