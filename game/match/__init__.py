"""A game in progress: seats, action log, undo and autosave."""
