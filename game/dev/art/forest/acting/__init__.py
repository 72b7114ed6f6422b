"""How each figure of The Forest moves: its plan, its pace and the clips that are its own."""
