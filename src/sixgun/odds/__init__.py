"""What every game's odds have in common. The sums themselves are in each game's folder."""
