local nothing = null
println(3 + nothing, 3 * nothing, nothing < -5) // expect: 3 0 true
try { println(nothing + nothing) } catch (e) { println(e) } // expect: arith op + between 'null' and 'null'
