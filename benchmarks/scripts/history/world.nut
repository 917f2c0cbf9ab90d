// Keeps 100,000 objects alive for 30 seconds, and changes every one of them in each frame.
let { clock } = require("datetime")

let units = array(100000).map(@(_, id) { id, x = 0.0, speed = id % 7 + 0.5, hp = 100 })

function move(unit) {
  unit.x += unit.speed
  if (unit.x > 1000.0) {
    unit.x = 0.0
    unit.hp -= 1
  }
}

function frame(number) {
  foreach (unit in units)
    move(unit)
  for (local i = 0; i < 100; i++) {
    let id = (number * 100 + i) % units.len()
    units[id] = { id, x = 0.0, speed = 1.5, hp = 100 }
  }
}

function play() {
  for (local number = 0; clock() < 30; number++)
    frame(number)
  throw "the end"
}

play()
