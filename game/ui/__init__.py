"""Scene stack, input, widgets, text, tweens and physics. Knows no rules."""
