"""Saga's opponents: the levels, and the searches and evaluation behind them."""
