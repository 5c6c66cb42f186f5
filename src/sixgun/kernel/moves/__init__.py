"""How a move is declared, offered to a seat, and filled in."""
