"""The places, story plates and map of The Forest."""
