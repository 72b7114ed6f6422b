"""Saga's screens: set-up, table and results."""
