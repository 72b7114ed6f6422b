"""What a player keeps (saves, settings, statistics, the campaign), and the game being played."""
