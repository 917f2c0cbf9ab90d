// A pipeline of generators, and a thread that is woken again and again.
from "../measure.nut" import measure

function range(end) {
  for (local i = 0; i < end; i++)
    yield i
}

function multiples(source, divisor) {
  foreach (value in source)
    if (value % divisor == 0)
      yield value
}

function accumulate() {
  local total = 0
  while (true)
    total += suspend(total)
}

measure("generators", function() {
  local sum = 0
  foreach (value in multiples(range(600000), 3))
    sum += value
  let thread = newthread(accumulate)
  thread.call()
  for (local i = 0; i < 200000; i++)
    sum += thread.wakeup(i & 3)
  return sum
})
