"""The pictures of The Caves: lamplight on rock."""
