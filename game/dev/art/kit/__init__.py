"""The tools that every subject draws with. The kit knows no subject."""
