// A captured local keeps its value when its function runs off its end.
let box = {}
function fill() {
  let first = [5]
  box.read <- @() first[0]
}
fill()
println(box.read()) // expect: 5
