"""What both games' screens share while a game is played or replayed."""
