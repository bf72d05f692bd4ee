"""The rules of the game. Nothing here knows HTTP or JSON."""
