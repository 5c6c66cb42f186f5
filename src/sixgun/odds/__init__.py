"""What every game's odds have in common. The calculations are in each game's folder."""
