"""Tweens, flourishes and physics."""
