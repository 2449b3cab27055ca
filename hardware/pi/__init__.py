"""Turns a Raspberry Pi into a box that boots into the game."""
