"""The pictures of the Prelude: a living town, on a wet night."""
