"""The choice of Saga's lessons, and the table for those in strategy."""
