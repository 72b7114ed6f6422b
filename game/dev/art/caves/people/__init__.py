"""The heroes and folk of The Caves."""
