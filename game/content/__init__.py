"""Parses and checks the games' data files."""
