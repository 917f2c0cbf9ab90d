// Without frames, tasks and events run after the script, and timers and frp never do.
from "dagor.workcycle" import setTimeout
from "eventbus" import subscribe, send
from "async" import delay, nextFrame
from "frp" import Watched
let n = Watched(0)
n.subscribe(@(_v) println("never"))
n.set(1)
setTimeout(0, @() println("never"))
subscribe("ping", @(v) println("event", v))
send("ping", 1)
async function after(seconds, name) {
  await (seconds == null ? nextFrame() : delay(seconds))
  println(name)
}
after(0.06, "slow")
after(0.03, "quick")
after(null, "next")
println("end") // expect: end
// expect: next
// expect: event 1
// expect: quick
// expect: slow
