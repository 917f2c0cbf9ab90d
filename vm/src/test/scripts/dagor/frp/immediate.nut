// One that is not deferred makes its sources pass changes on at once, until it is deferred again.
from "frp" import Watched, Computed, update_deferred
let n = Watched(1)
let next = Computed(@() n.get() + 1)
next.deferred = false
next.subscribe(@(v) println("next", v))
n.set(2) // expect: next 3
next.setDeferred(true)
n.set(3)
println("later") // expect: later
update_deferred() // expect: next 4
