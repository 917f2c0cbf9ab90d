let kept = []
while (true) {
  local value = "inside"
  kept.append(@() value)
  break
}
local reusesTheRegister = "outside"
println(kept[0](), reusesTheRegister) // expect: inside outside
