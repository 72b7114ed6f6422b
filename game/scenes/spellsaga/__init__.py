"""Spell Saga on screen: the map, the battle, and the pages that open over them."""
