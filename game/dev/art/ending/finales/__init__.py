"""The four ways that it can end."""
