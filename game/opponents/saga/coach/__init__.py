"""The coach: lines from the search, what differs between two of them, and the words for it."""
