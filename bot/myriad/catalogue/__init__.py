"""The game's content, read from data/*.toml into typed models."""
