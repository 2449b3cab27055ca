"""The show's timeline, which the screen, the sounds, the lamps and the panel all follow."""
