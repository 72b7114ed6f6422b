"""One game in progress: its kind, seats, log, undo, record, replay and review."""
