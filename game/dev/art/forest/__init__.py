"""The pictures of The Forest: a child's dream."""
