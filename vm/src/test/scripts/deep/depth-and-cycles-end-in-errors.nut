from "deep" import copy, copy_graph, is_strict_equal

class Box {
  inside = null
  constructor(inside) { this.inside = inside }
  function _deepclone(copyPart) { return this.getclass()(copyPart(this.inside)) }
}
function wrapped(times, wrap) {
  local value = 0
  for (local i = 0; i < times; i++)
    value = wrap(value)
  return value
}
function attempt(action, ...) {
  try {
    action(vargv[0], vargv[1])
    println("fine")
  } catch (error) {
    println(error)
  }
}
function limit(copier, deepest, wrap) {
  attempt(@(value, _) copier(value), wrapped(deepest, wrap), null)
  attempt(@(value, _) copier(value), wrapped(deepest + 1, wrap), null)
}

limit(copy, 49, @(value) [value])
// expect: fine
// expect: Native stack overflow
limit(copy, 49, @(value) { map = @(copyPart) copyPart(value) })
// expect: fine
// expect: Native stack overflow
limit(copy_graph, 49, Box)
// expect: fine
// expect: Native stack overflow
limit(copy_graph, 1000, @(value) [value])
// expect: fine
// expect: copy_graph: the value is nested deeper than 1000 levels

function ring() {
  let node = {}
  node.next <- node
  return node
}
attempt(@(value, _) copy(value), ring(), null) // expect: Native stack overflow
attempt(is_strict_equal, ring(), ring()) // expect: stack overflow, cannot resize stack
attempt(is_strict_equal, wrapped(5000, @(value) [value]), wrapped(5000, @(value) [value])) // expect: fine
