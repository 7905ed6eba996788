"""Money, buying and selling, loot, and the workshop."""
