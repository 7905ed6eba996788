"""What characters carry, wear and drive."""
