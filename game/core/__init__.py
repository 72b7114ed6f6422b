"""What every game shares: the engine protocol, the random generator and errors."""
