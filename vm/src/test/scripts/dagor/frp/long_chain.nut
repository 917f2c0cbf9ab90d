// A chain far deeper than natives may nest.
from "frp" import Watched, Computed, update_deferred
let first = Watched(0)
let after = @(previous) Computed(@() previous.get() + 1)
local last = first
for (local i = 0; i < 2000; i++)
  last = after(last)
last.subscribe(@(v) println(v))
first.set(1)
update_deferred() // expect: 2001
