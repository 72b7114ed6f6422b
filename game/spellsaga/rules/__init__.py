"""The position, and how the turn, the circle and battle change it."""
