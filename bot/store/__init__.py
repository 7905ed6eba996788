"""SQLite. The only SQL outside migrations/."""
