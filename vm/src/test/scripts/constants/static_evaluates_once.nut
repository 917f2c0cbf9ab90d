local calls = 0
function expensive() {
  calls++
  return [calls]
}
let cached = @() static expensive()
println(cached()[0], cached()[0], cached().is_frozen()) // expect: 1 1 true
