"""The interface between a table and a game, and what every game's commands are written with."""
