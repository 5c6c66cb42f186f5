"""Routes that only Sixgun's own clients use. They may change in any release."""
