"""The ladder of rivals, and the rated games against them."""
