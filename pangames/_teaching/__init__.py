"""What a game fills in to be taught. `game.Game` lists it all."""
