"""The pictures of The Ending: a morning worn through."""
