"""Saga's rules. Pure: no pygame, clock, files or global random."""
