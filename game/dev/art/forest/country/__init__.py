"""The Forest on the map: its floor, and the landmarks and props that stand on it."""
