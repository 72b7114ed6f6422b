"""Faces, hands and feet."""
