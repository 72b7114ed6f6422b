"""Reusable parts of landscapes. Light falls from the left unless a part says otherwise."""
