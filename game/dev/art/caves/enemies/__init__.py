"""The enemies of The Caves: a battle figure and a card picture for each."""
