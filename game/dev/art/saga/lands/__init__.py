"""Saga's six lands. Each module's `scene` paints the crown side by day and the back by night."""
