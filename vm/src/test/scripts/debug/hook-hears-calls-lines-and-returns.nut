from "debug" import setdebughook
let events = []
function twice(n) {
  return n * 2
}
setdebughook(@(event, source, line, name) name == "twice" ? events.append($"{event.tochar()}{line}") : null)
twice.pcall(null, 1)
setdebughook(null)
twice.pcall(null, 2)
println(" ".join(events)) // expect: c4 l4 r4
