"""The card pictures of the items and the songs."""
