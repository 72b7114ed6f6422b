"""The Saga table.

`controller` turns input into actions, `presenter` gives them to the session, `animator` plays the
events that come back, and `painter` draws what the animator is showing, where `layout` puts it.
"""
