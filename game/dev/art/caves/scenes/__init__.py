"""The places of The Caves, the plates of its story, and its map."""
