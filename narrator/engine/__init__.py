"""What every game stands on. It knows no game, and imports nothing else of ours."""
