"""Game-tree search and ratings. Knows no particular game."""
