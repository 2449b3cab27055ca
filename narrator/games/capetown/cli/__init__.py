"""Capetown's own commands."""

COMMANDS = ("pack", "deduce")
"""Each is the `command` of the module of that name here."""
