// Writes one of ten million elements in every frame.
let cells = array(10000000, 0)

require("../frames.nut")(function(number) {
  for (local work = 0; work < 100000; work++) {}
  cells[number * 7919 % cells.len()] = number
})
