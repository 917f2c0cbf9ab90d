// Subscribers hear once, at the next update, and only of a value that differs.
from "frp" import Watched, update_deferred
let hp = Watched(10)
hp.subscribe(@(v) println("hp", v))
hp.subscribe_with_nasty_disregard_of_frp_update(@(_v) println("first"))
hp.set(9)
hp.modify(@(v) v - 1)
println(hp.get()) // expect: 8
update_deferred() // expect: first
// expect: hp 8
hp.set(8.0)
update_deferred()
hp.trigger()
update_deferred() // expect: first
// expect: hp 8
