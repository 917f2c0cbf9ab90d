let original = { inner = [1] }
let frozen = freeze(original)
try { frozen.inner[0] = 2 } catch (e) { println(e) } // expect: trying to modify immutable 'array'
original.inner[0] = 3
println(frozen.inner[0], (clone frozen).is_frozen()) // expect: 3 false
