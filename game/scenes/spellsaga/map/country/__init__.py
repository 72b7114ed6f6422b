"""The country on the map: where its places and roads lie, and how they are drawn."""
