"""What each seat is shown of the table."""
