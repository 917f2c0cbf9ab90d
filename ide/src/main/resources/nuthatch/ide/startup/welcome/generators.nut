// Press F5, then Continue (F5): between turns of the loop the generator
// waits under the call stack. Click it to see its locals.
function fibonacci(limit) {
  local current = 1
  local next = 1
  while (current <= limit) {
    yield current
    let sum = current + next
    current = next
    next = sum
  }
}

foreach (number in fibonacci(50)) {
  println(number) // stop here
}
