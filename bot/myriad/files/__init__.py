"""Characters as files: Rondo's own format, and Foundry VTT's."""
