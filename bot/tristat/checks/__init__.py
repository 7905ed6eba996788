"""Two dice against a Check Value."""
