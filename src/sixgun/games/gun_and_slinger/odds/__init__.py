"""The odds of fishing, of a blind pay and of meeting a cost. Only the last imports NumPy."""
