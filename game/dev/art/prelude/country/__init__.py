"""The town as the map shows it."""
