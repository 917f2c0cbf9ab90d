// Many threads and generators, all suspended at once.
from "../measure.nut" import grow

function worker(id) {
  return id + suspend(0) + suspend(0)
}

function ticks(id) {
  yield id
  yield id
}

grow("threads", 20000, function(size) {
  let threads = array(size).map(@(_) newthread(worker))
  let generators = array(size).map(@(_, id) ticks(id))
  threads.each(@(thread, id) thread.call(id))
  local sum = 0
  for (local round = 0; round < 2; round++)
    foreach (id, thread in threads)
      sum += thread.wakeup(resume generators[id])
  return sum
})
