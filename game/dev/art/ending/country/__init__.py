"""What is left of the world, as the map shows it."""
