from "debug" import setdebughook
let events = []
function numbers() {
  yield 1
  yield 2
}
function sum() {
  local total = 0
  foreach (n in numbers())
    total += n
  foreach (n in [1])
    total += n
  return total
}
setdebughook(@(event, source, line, name) events.append($"{event.tochar()}{line}"))
sum.pcall(null)
setdebughook(null)
println(" ".join(events)) // expect: c8 l8 l9 c4 r4 c4 l4 r5 l9 l10 c5 l5 r6 l9 l10 c6 l6 r6 l9 l11 l12 l13 r13
