"""The self-test: walks through every screen, with checks and pictures."""
