"""What the game opens with."""
