"""A player's way through Saga's puzzles, and through their own mistakes."""
