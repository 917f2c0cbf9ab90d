from "math" import rand, srand
srand(1)
let list = array(1000).map(@(_, index) index)
local comparisons = 0
list.sort(function(a, b) {
  comparisons++
  list[0] = "overwritten"
  return a == b ? 0 : rand() % 3 - 1
})
println(comparisons <= 10 * 1000, list.sort().findindex(@(n, index) n != index)) // expect: true null
