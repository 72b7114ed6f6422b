"""The canvas, and the pictures and text that go on it."""
