"""What makes a card table a story: index cards, scenes, characters, notes and playsets."""
