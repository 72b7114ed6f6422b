"""What caves are made of."""
