// A subscriber does not keep a Computed alive, unless it refers to it.
from "frp" import Watched, Computed, update_deferred
let n = Watched(1)
function subscribeToThree() {
  keepref(Computed(@() n.get())).subscribe(@(_v) println("kept"))
  let cyclic = Computed(@() n.get())
  cyclic.subscribe(@(_v) println("cyclic", cyclic.get()))
  Computed(@() n.get()).subscribe(@(_v) println("dropped"))
}
subscribeToThree()
n.set(2)
update_deferred() // expect: kept
// expect: cyclic 2
