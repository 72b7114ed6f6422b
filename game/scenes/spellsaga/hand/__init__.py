"""The hand, along the foot of the map, and the cards of the Action pile, which look the same."""
