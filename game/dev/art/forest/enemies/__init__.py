"""The enemies of The Forest: a battle figure and a card for each."""
