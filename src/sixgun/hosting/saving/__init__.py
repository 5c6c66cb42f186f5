"""What a hosted table needs from a database, and the rows that it is saved as."""
