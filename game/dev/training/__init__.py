"""Trains Saga's networks by self-play: `python -m game.dev.training`."""
