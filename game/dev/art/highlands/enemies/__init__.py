"""The enemies of the Highlands. Each figure faces left in a 300x300 box, feet on y = 292."""
