// A function with a parameter gets the previous value.
from "frp" import Watched, Computed, FRP_INITIAL
let score = Watched(5)
let best = Computed(@(old) old == FRP_INITIAL || score.get() > old ? score.get() : old)
foreach (points in [3, 8, 6]) {
  score.set(points)
  print(best.get())
}
println("") // expect: 588
