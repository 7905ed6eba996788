"""The variant rules, each switched on by a setting of the table."""
