import "game.native"
// error: Script file game.native (game.native) not found
// error: Looked for:
// error: add a stub
