"""The content of Tri-Stat dX, as typed models of its data files."""
