"""How a card looks, from a token to its full sheet."""
