"""What the routes share: reading bodies, admitting tokens, and sending long answers."""
