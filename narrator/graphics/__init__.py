"""What the screen, the paper and the pages draw with alike."""
