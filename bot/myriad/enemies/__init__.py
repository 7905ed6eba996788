"""The Host's minor characters and creatures."""
