// Every clock follows the frames.
from "async" import delay
from "datetime" import clock, time
from "nuthatch.frames" import advance_frames, advance_time, get_frame_number
advance_frames(0)
let started = { clock = clock(), time = time() }
async function wait() {
  await delay(30)
  println("woke in frame", get_frame_number())
}
wait()
advance_time(3600) // expect: woke in frame 1801
println(clock() - started.clock, time() - started.time) // expect: 3600 3600
