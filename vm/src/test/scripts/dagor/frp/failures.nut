// A Computed that fails keeps its value, and a subscriber that fails stops no other.
from "frp" import Watched, Computed, update_deferred
let n = Watched(1)
let share = Computed(@() 12 / n.get())
n.subscribe(function(_v) { throw "bad subscriber" })
n.subscribe(@(v) println("heard", v))
n.set(0)
println(share.get()) // error: division by zero
// expect: 12
update_deferred() // error: bad subscriber
// expect: heard 0
n.subscribe(function(_v) { try update_deferred() catch (error) println(error) })
n.set(1)
update_deferred() // expect: heard 1
// expect: update_deferred cannot be called while a change is being passed on
