"""How each enemy moves, where that is not as its body plan does."""
