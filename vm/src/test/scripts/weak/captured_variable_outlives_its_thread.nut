let weak = {}
function body() {
  local held = { name = "first" }
  weak.first <- held.weakref()
  suspend(@(value) held = value)
}
function replace(set) {
  let second = { name = "second" }
  weak.second <- second.weakref()
  set(second)
  return weak.len()
}
let set = newthread(@() newthread(body).call()).call()
println(newthread(@() weak.first.name).call()) // expect: first
newthread(replace).call(set)
println(weak.first, weak.second.name) // expect: null second
