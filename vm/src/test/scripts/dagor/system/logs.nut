// The logs go to the standard output, each with its prefix.
from "dagor.debug" import debug, screenlog, console_print
debug("level 3") // expect: [SQ]: level 3
screenlog("hello") // expect: SCREENLOG: hello
console_print("unseen")
try debug(3) catch (error) println(error) // expect: Wrong argument type, expected 'string', got 'integer'
