"""Each plays a screen by posted input, as one sort of person would."""
