"""The grey pieces that every battle's scenery shares, and tints."""
