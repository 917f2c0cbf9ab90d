let table = freeze({ inner = {} })
let list = freeze([{}])
foreach (copy in [{ ...table }, { other = 1, ...table }])
  println(copy.is_frozen(), copy.inner.is_frozen())
// expect: false true
// expect: false true
println([...list].is_frozen(), [...list][0].is_frozen()) // expect: false true
