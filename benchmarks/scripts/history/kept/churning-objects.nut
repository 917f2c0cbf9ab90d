// Replaces 100,000 objects, each with a string of its own, in every frame.
local units = array(100000)

require("../frames.nut")(function(number) {
  units = units.map(@(_, id) { id, name = $"unit {id} of {number}" })
})
