// An import is a source, even from inside a nested function. What a table holds is not.
from "frp" import Watched, Computed
from "lib/state.nut" import gold
let holder = { gems = Watched(10) }
let total = Computed(@() [1].map(@(_) gold.get())[0] + holder.gems.get())
holder.gems.set(20)
println(total.get()) // expect: 11
gold.set(2)
println(total.get()) // expect: 22
println(total.getSources().keys()[0]) // expect: #constant
