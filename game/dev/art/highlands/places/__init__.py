"""The places of the Highlands, and the landscape under the map."""
