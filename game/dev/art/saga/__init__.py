"""The pictures of Saga: its knights, lands and heraldry."""
