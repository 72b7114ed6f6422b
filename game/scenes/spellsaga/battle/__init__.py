"""The battle: its own scene, pushed over the map."""
