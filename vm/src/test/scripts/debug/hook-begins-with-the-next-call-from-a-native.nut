from "debug" import setdebughook
let events = []
function one() {
  return 1
}
function mapped() {
  return [1].map(function(v) {
    return v
  }).len() + one()
}
let thread = newthread(function() {
  setdebughook(@(event, source, line, name) events.append($"{event.tochar()}{line}"))
  one()
  suspend()
  one()
  setdebughook(null)
})
thread.call()
println(events.len()) // expect: 0
thread.wakeup()
println(" ".join(events)) // expect: l15 c4 l4 r4 l16
events.clear()
setdebughook(@(event, source, line, name) events.append($"{event.tochar()}{line}"))
one()
mapped.pcall(null)
setdebughook(null)
println(" ".join(events)) // expect: c7 l7 c8 l8 r8 c4 l4 r4 l7 r7
