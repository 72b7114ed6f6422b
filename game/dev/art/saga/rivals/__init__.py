"""The portraits of the rivals on Saga's ladder."""
