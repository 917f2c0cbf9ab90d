// Building, formatting, splitting and searching text.
from "../measure.nut" import measure
from "string" import format

measure("strings", function() {
  local sum = 0
  for (local i = 0; i < 40000; i++) {
    let line = ",".join([$"player{i}", format("%05d", i * 7), i / 8.0, i % 2 ? "red" : "blue"])
    let fields = line.split(",")
    sum += fields[1].tointeger() + fields[0].toupper().slice(2).len() + (line.indexof("red") ?? 0)
    foreach (character in fields[3] + "!")
      sum += character
  }
  return sum
})
