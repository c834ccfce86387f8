"""A challenge that has come, its comparison, and the list of friends."""
