"""The chance to narrate. NumPy is loaded by the first question, and not before."""
