"""Jointed figures: their data, their clips, and the player that poses and draws them."""
