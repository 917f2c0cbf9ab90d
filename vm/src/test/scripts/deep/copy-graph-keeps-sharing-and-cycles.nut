from "deep" import copy_graph

class Bag {
  items = null
  constructor(items) { this.items = items }
  function _deepclone(copyPart) { return this.getclass()(copyPart(this.items)) }
}
let unit = class {}()
let shared = [1]
let bag = Bag(shared)
let original = { left = shared, right = shared, unit, bags = [bag, bag], weak = shared.weakref() }
original.self <- original
let graph = copy_graph(original)

println(graph == original, graph.self == graph) // expect: false true
println(graph.left == shared, graph.left == graph.right, graph.unit == unit) // expect: false true true
println(graph.bags[0] == bag, graph.bags[0] == graph.bags[1], graph.bags[0].items == graph.left)
// expect: false true true
println(graph.weak == shared) // expect: true
