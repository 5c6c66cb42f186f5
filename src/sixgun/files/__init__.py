"""What people take away and bring back: exports, stories and character files."""
