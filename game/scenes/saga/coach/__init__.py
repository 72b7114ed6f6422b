"""The coach at the table: its strip of words, its demonstrations, and its stop at a blunder."""
