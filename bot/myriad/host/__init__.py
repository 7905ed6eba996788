"""The Host's tools for an adventure."""
