"""Myriad Song. Pure rules: state, a command and dice go in; new state and a reply come out."""
