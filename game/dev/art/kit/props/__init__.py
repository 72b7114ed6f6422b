"""Made things that stand in the pictures of more than one subject."""
