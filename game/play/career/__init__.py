"""What the finished deals add up to: the statistics, the rating, personal bests, the streak and an evening's tally."""
