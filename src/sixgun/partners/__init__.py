"""The code that every game's practice partners share. A partner is a seat that the server plays."""
