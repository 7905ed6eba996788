"""`rondo play`: the same table without Discord."""
