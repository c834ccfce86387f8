"""A newcomer's first deal, and the rules that they have still to be told."""
