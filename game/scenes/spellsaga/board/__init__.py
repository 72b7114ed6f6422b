"""What the map and the battle share: showing steps, input, the toolbar and the deed."""
