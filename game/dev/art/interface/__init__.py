"""The table, panels and icons that both games share."""
