"""The items and songs of The Forest."""
