"""How gifts act. The rules ask for a kind of effect, never for a gift by name."""
