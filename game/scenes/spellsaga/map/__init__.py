"""The map: the circle of places, with the heroes, piles and hand around it."""
