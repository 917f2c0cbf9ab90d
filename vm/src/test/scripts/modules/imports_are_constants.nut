import "lib/counter.nut" as counter
from "lib/counter.nut" import LIMIT as MOST
const DOUBLED = MOST * 2
println(DOUBLED, counter.is_frozen())
// expect: loading
// expect: 6 true
