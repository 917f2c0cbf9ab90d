let factorial = function product(n) { return n < 2 ? 1 : n * product(n - 1) }
println(factorial(5)) // expect: 120
let label = @() "outer"
let holder = { function label() { return label() } }
println(holder.label()) // expect: outer
