"""The panorama behind the main menu, in layers that slide against each other."""
