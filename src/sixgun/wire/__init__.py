"""What a server and its clients both need to know of each other."""
