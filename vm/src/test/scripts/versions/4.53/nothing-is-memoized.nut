local calls = 0
function [pure] count(_) {
  calls++
  return calls
}
let next = @() count(1)
println(next(), next()) // expect: 1 2
