"""What every game's practice partners have in common."""
