"""Characters as text files."""
