// Changes each of 100,000 objects in every frame.
let units = array(100000).map(@(_, id) { id, x = 0.0, speed = id % 7 + 0.5, hp = 100 })

require("../frames.nut")(function(_) {
  foreach (unit in units)
    unit.x += unit.speed
})
