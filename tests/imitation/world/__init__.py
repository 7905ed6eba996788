"""What exists on the imitation: guilds, channels, people, messages and interactions."""
