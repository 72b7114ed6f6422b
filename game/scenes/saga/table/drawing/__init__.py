"""What the table looks like: the realm, its camps and knights, and the players."""
