"""The mouse, the keys and gamepads, as one kind of input and one focus."""
