// Press F5, then F11 step by step.
// `count` opens as `next` captures it,
// and closes as makeCounter returns.
function makeCounter() {
  local count = 0 // stop here
  function next() {
    count += 1
    return count
  }
  return next
}

let visits = makeCounter()
visits()
visits()

let seeds = makeCounter()
seeds()

println($"{visits()} visits, {seeds()} seeds")
