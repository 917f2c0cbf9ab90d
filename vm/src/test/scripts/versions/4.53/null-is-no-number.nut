let none = {}?.size
foreach (attempt in [@() 3 * none, @() none + 1.5, @() none | 1])
  try { attempt() } catch (error) { println(error) }
// expect: arith op * between 'integer' and 'null'
// expect: arith op + between 'null' and 'float'
// expect: bitwise op between 'null' and 'integer'
println("size " + none) // expect: size null
println(none - 1)
// error: arith op - between 'null' and 'integer'
// error: arithmetic on null needs Quirrel 4.38, and .sqconfig states 4.53
