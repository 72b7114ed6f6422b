"""Snapshot files. Handles plain data and knows no game."""
