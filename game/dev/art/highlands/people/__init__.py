"""The heroes and folk of the Highlands, and the plates of their story."""
