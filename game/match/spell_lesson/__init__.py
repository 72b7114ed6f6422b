"""Spell Saga's lesson: its opening, the facts that it quotes, and its rehearsal."""
