"""The process that opponents and hints think in."""
