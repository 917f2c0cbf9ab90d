from "debug" import collectgarbage
function makeCycle() { let cycle = []; cycle.append(cycle); return cycle.weakref() }
let weak = newthread(makeCycle).call()
collectgarbage()
println(weak.ref()) // expect: null
