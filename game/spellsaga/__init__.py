"""The rules of Spell Saga. They know the rulebook and the rulings; all else is card text."""
