"""One package for each thing that a player can do. None imports another: they ask the shell for a route."""
