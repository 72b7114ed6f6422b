"""Buttons, fields, sliders, tips and toasts."""
