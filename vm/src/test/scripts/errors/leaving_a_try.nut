function find() {
  foreach (n in [1, 2, 3])
    try {
      if (n == 1)
        continue
      return n
    }
    catch (_) { println("stale handler") }
}
try {
  println(find())
  throw "outer"
}
catch (e) { println(e) }
// expect: 2
// expect: outer
