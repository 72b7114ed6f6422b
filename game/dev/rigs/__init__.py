"""Bakes a marked drawing into a rig and its atlas."""
