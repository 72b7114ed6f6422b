"""The Saga table.

`controller` turns input into actions, `director` gives them to the match, `animator` plays the
events that come back, and `painter` draws what the animator is showing, where `layout` puts it.
"""
