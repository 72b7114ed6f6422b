"""The campaign's screens: the road through the decks, and the cards met on it."""
