@@"Imports may follow a docstring, as in 4.53."
from "math" import max
let constructor = "name"
#allow-delete-operator
let table = { constructor, ...static { size = max(1, 2) } }
println(delete table.constructor, table.size) // expect: name 2

// Where the versions conflict, 4.38 holds.
let text = "a"
println(1 + text, table?.missing + 1) // expect: a1 1
