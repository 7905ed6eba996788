"""The table: who may do what, dispatch, undo. It knows a game only as a `bot.game.game.Game`."""
