"""What presses and scans mean, whichever hardware they come from."""
