foreach (read in [@(weak) { ...weak.table }, @(weak) { other = 1, ...weak.table }, @(weak) [...weak.list]]) {
  local target = { name = "kept" }
  let copy = read({ table = { [0] = target.weakref() }, list = [target.weakref()] })
  target = null
  println(copy[0]?.name)
}
// expect: kept
// expect: kept
// expect: kept
