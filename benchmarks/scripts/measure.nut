// Not imported: Quirrel takes `clock` for pure, and would call a constant of that name only once.
let { clock } = require("datetime")

function repeat(count, name, work) {
  for (local repetition = 0; repetition < count; repetition++) {
    let start = clock()
    let result = work()
    println($"BENCH {name} {(clock() - start) * 1000} ms {result}")
  }
}

// Times a function five times. What it returns is compared between VMs.
let measure = @(name, work) repeat(5, name, work)

// Times a function of a size, which the script's argument multiplies.
let grow = @(name, size, work) repeat(3, name, @() work(size * (::__argv?[2] ?? "1").tointeger()))

// A function that gives the same numbers from 0 to 2^31 in every VM.
function randomNumbers() {
  local state = 42
  return function() {
    state = (state * 1103515245 + 12345) & 0x7FFFFFFF
    return state
  }
}

return { measure, grow, randomNumbers }
