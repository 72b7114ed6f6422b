"""The ways to turn a flat outline into a lit solid."""
