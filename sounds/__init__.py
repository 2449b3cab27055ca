"""The show's sounds: their synthesis and their player."""
