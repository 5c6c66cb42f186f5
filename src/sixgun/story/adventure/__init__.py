"""Adventures that need no game master: reading a scene's back, running it, and dealing new ones."""
