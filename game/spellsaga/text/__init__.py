"""The words for cards, questions, refusals and positions."""
