"""The chances in a fish, a blind pay and a cost. NumPy is loaded only for the costs."""
