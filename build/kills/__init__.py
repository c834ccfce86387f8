"""Kill the desktop game, and reload the page, at random moments. Each time it must resume at the last move made."""
