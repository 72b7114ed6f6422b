"""Lessons, first-time explanations and the rules."""
