from "debug" import collectgarbage, resurrectunreachable
let weak = {}
function leak(resource) {
  let node = { resource }
  node.self <- node
}
function start() {
  let resource = []
  leak(resource)
  weak.resource <- resource.weakref()
}
// A thread takes its dead registers with it.
newthread(start).call()
println(typeof weak.resource) // expect: array
println(newthread(@() resurrectunreachable().len()).call()) // expect: 2
println(collectgarbage() > 0, weak.resource) // expect: true null
