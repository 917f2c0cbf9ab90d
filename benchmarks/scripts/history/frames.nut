let { clock } = require("datetime")

// Calls a function with the number of each frame for ten seconds. Each line that it prints is a cue to weigh the heap.
return function(frame) {
  local number = 0
  for (local second = 1; second <= 10; second++) {
    while (clock() < second)
      frame(number++)
    println(number)
  }
}
