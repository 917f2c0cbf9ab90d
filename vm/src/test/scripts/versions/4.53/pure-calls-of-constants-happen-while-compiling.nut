const function [pure] twice(x) {
  println($"twice {x}")
  return x * 2
}
const function [pure] pair(x) { return [x, x] }
const LIMITS = { len = 5 }

println("running")
let get = @() twice(twice(1)) + 1
println(get(), get())
// expect: twice 1
// expect: twice 2
// expect: running
// expect: 5 5

// Each call gets an object of its own, which it may change.
let make = @() pair(1)
println(make() == make(), make().append(2).len()) // expect: false 3
println(LIMITS.len, LIMITS.$len()) // expect: 5 1

// A call that fails is left to the run, where its error can be caught.
const function [pure] refuse(x) { throw $"no {x}" }
try { println(refuse(1 + 1)) } catch (error) { println(error) } // expect: no 2
