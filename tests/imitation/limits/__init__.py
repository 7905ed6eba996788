"""Discord's rules for request bodies. Each check yields one line for each problem."""
