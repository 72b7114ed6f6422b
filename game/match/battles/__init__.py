"""What a battle of Spell Saga means for the player who is choosing in it."""
