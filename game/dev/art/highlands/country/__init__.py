"""The Highlands as the map shows them."""
