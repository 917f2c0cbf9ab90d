let kept = {}
function keep() {
  local first = "still here"
  kept.read <- @() first
}
keep()
println(kept.read()) // expect: still here
