"""The knights of Saga: four ranks in each of six orders, as cards and as table tokens."""
