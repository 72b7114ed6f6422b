"""How each figure moves: its plan, its death, and the clips that are its own."""
