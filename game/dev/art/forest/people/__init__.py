"""The heroes and folk of The Forest, and the wood that they stand in."""
