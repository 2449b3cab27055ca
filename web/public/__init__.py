"""What anyone may see. It is given the show and finished games' public views, and no more."""
