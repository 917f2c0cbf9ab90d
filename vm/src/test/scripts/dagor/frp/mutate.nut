// Only mutate can change a value once all are frozen, and it always counts as a change.
from "frp" import Watched, update_deferred, make_all_observables_immutable
make_all_observables_immutable(true)
let bag = Watched([])
bag.subscribe(@(items) println(items.len()))
try bag.get().append(1) catch (_error) println("frozen") // expect: frozen
bag.mutate(@(items) items.append("key"))
update_deferred() // expect: 1
