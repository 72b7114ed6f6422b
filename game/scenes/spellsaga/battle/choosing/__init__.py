"""The player's side of a battle: its buttons, the forecast and the enemies' dossiers."""
