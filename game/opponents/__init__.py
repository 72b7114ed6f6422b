"""Binds the searches in `ai` to the engines: levels, evaluation and the worker process."""
