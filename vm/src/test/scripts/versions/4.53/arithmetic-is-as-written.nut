class Meter {
  function _add(amount) { return $"plus {amount}" }
  function _sub(amount) { return $"minus {amount}" }
}
let text = "a"
println(1 + text, Meter() - 2) // expect: 1a minus 2
local meter = Meter()
meter--
println(meter) // expect: minus 1
try { println(text - 1) } catch (error) { println(error) } // expect: arith op - between 'string' and 'integer'

local count = 5, zero = -0.0
count--
println(count - 1, zero - 0) // expect: 3 -0
