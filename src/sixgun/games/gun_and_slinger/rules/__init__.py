"""The game's rules, a file for each procedure. S numbers cite the source, and R numbers rulings."""
