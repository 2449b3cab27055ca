"""Panlids' rules. They are pure: no clock, file, thread or global randomness."""
