// The order within a frame. What is deferred in one waits for the next.
from "dagor.workcycle" import setTimeout, defer, deferOnce
from "eventbus" import eventbus_subscribe, eventbus_send
from "async" import nextFrame
from "frp" import Watched
from "nuthatch.frames" import advance_frames
let n = Watched(0)
n.subscribe(@(v) println("subscriber", v))
eventbus_subscribe("ping", function(v) { println("event"); n.set(v) })
async function task() {
  println("task")
  await nextFrame()
  println("task again")
}
let once = @() defer(@() println("deferred again"))
eventbus_send("ping", 1)
task()
setTimeout(0, @() println("timer"))
defer(@() println("deferred"))
deferOnce(once)
deferOnce(once)
advance_frames() // expect: deferred
// expect: timer
// expect: task
// expect: event
// expect: subscriber 1
advance_frames() // expect: deferred again
// expect: task again
