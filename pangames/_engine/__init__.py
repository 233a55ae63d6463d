"""What a card game is. Start with `game`; each game's own rules are in `pangames._games`."""
