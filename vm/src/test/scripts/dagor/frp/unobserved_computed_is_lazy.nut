// Nothing computes a Computed without subscribers but reading it.
from "frp" import Watched, Computed, update_deferred
let n = Watched(1)
let double = Computed(function() { println("computing"); return n.get() * 2 }) // expect: computing
n.set(2)
update_deferred()
println(double.used) // expect: false
println(double.get()) // expect: computing
// expect: 4
println(double.get()) // expect: 4
