"""Two Sagas: digital editions of two tabletop card games."""

__version__ = "0.1.0"
