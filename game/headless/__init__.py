"""Play with no window: the engine protocol, the arena and balance reports."""
