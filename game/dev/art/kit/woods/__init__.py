"""What woods are made of."""
