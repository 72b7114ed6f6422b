"""Drives the real scenes with posted input, for the self-test, the benchmark and tests."""
