// Calling a function that yields gives a generator. Each turn of
// the loop below runs it as far as its next `yield`.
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
  println(number)
}
