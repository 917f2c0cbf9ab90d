// Making closures, changing what they capture, and passing them to natives.
from "../measure.nut" import measure

function counter(step) {
  local count = 0
  return @() count += step
}

let compose = @(outer, inner) @(value) outer(inner(value))
let numbers = array(100).map(@(_, index) index)

measure("closures", function() {
  local sum = 0
  for (local i = 0; i < 200000; i++) {
    let next = counter(i)
    next()
    sum += compose(@(value) value + i, @(value) value * 2)(next())
  }
  for (local i = 0; i < 4000; i++)
    sum += numbers.map(@(value) value + i).filter(@(value) value % 3 == 0).reduce(@(total, value) total + value)
  return sum
})
