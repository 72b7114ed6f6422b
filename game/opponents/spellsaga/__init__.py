"""The bots of Spell Saga: they give hints, and measure a deck's balance."""
