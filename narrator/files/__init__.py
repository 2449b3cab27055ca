"""Files as people bring and take them, for any game."""
