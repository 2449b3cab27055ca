"""Casts, events and story lines, as data."""
