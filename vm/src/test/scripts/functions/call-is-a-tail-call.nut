function countdown(n) { return n == 0 ? "done" : countdown.call(null, n - 1) }
println(countdown(500)) // expect: done
