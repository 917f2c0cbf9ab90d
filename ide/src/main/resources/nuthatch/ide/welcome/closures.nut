// Press F5, then F11 again and again. Watch `count`
// in the diagram: it is open once `next` captures it,
// and closes when makeCounter returns.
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
