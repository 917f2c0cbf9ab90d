// What most scripts do, so that the classes behind it go into the class data archive.
from "math" import sqrt, max
let { format } = require("string")
let { clock } = require("datetime")

enum Kind { SMALL, LARGE }
const LIMIT = 50

class Box {
  size = 0
  constructor(size) { this.size = size }
  function kind() { return this.size < LIMIT ? Kind.SMALL : Kind.LARGE }
}

class Crate(Box) {
  function _tostring() { return $"crate of {this.size}" }
}

function sizes(count: int) {
  for (local i = 0; i < count; i++)
    yield i * 7 % 100
}

function weigh(boxes) {
  local total = 0.0
  foreach (box in boxes)
    if (box.kind() == Kind.LARGE && box.size != 99)
      total += sqrt(box.size) / 2 - max(box.size >> 4, 1)
  return total
}

let started = clock()
let boxes = []
foreach (size in sizes(20000))
  boxes.append(Crate(size))

let counts = { total = weigh(boxes) }
foreach (box in boxes.filter(@(each) each.size > 90).sort(@(a, b) a.size <=> b.size))
  counts[box.size] <- (counts?[box.size] ?? 0) + 1

let names = counts.keys().map(@(key) key.tostring().toupper())
while (names.len() > 3)
  names.pop()

try {
  throw ", ".join(names)
} catch (thrown) {
  println(format("%s: %.2f", thrown, clock() - started), boxes[0], counts.total)
}
