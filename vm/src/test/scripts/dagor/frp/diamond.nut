// Each is computed once, and a value that stays equal stops the change.
from "frp" import Watched, Computed, update_deferred
let n = Watched(1)
let odd = Computed(@() [n.get() % 2])
let square = Computed(@() n.get() * n.get())
let label = Computed(function() { println("label"); return odd.get()[0] ? "odd" : "even" }) // expect: label
let both = Computed(@() $"{label.get()} {square.get()}")
both.subscribe(@(v) println(v))
n.set(3)
update_deferred() // expect: odd 9
n.set(4)
update_deferred() // expect: label
// expect: even 16
println(odd.get().is_frozen()) // expect: true
