"""Arena bots: a card counter, and for each piece of advice the same counter that ignores just that."""
