"""The place around the fighters: its depth, its weather and its light."""
