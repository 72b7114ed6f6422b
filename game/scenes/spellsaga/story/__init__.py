"""A deck's passages on the screen: staged scenes, and lines that do not stop play."""
