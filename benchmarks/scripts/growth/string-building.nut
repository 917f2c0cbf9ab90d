// One long string, joined from pieces, taken apart and put together again.
from "../measure.nut" import grow

grow("string-building", 100000, function(size) {
  let pieces = []
  for (local i = 0; i < size; i++)
    pieces.append($"line {i}")
  return "".join("\n".join(pieces).replace("line", "row").split("\n")).len()
})
