"""Home-made gifts, legacies and careers: their files, their checks and their commands."""
