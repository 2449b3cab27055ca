"""The box and the Pi: buttons, lamps, card readers and the set-up."""
