"""The items and songs of The Caves."""
