// A timer fires in the first frame at or after its time, and an interval again and again.
from "dagor.workcycle" import setTimeout, resetTimeout, setInterval, clearTimer, hasTimer
from "nuthatch.frames" import advance_frames, advance_time, get_frame_number
let say = @(name) @() println(name, get_frame_number())
setTimeout(0.1, say("tenth"))
setTimeout(0, say("zero"))
setTimeout(1, say("replaced"), "id")
resetTimeout(0.11, say("reset"), "id")
setInterval(20, say("interval"), 7)
advance_frames() // expect: zero 1
advance_time(60) // expect: tenth 6
// expect: reset 7
// expect: interval 1200
// expect: interval 2400
// expect: interval 3600
println(hasTimer("id"), hasTimer(7.0), get_frame_number()) // expect: false true 3601
clearTimer(7)
advance_time(60)
