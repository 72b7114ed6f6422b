"""Spell Saga's frames, icons and stand-in pictures, which every deck shares."""
