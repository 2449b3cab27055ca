"""`make boot-test`: from a card that `narrator prepare-card` wrote to a game, in an emulator."""
