"""The main menu and the screens that every game shares."""
