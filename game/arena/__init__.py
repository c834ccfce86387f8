"""Bots against each other on numbered deals. Never shipped to the browser."""
