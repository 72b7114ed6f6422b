"""The vocabulary that cards are written in, and a deck of them."""
