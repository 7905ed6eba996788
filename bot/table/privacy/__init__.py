"""What is kept of a person or a table: finding it, handing it over and erasing it."""
