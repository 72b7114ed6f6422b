"""The pictures of Deck One, The Highlands."""
