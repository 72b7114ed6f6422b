"""The Caves on the map: the cavern floor, and the landmarks and props that stand on it."""
