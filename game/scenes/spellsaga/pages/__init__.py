"""The story as a book: the journal and the last page."""
