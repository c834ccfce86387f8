"""What any screen is built from. It knows nothing of Lesenka's rules, players or saves."""
