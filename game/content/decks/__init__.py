"""Finds, reads and checks Spell Saga's decks. docs/decks.md describes the files."""
