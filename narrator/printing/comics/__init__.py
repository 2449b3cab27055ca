"""A finished game as a comic to take home. A game's `comic` part says what is in it."""
