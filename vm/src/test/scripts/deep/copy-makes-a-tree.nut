from "deep" import copy, is_strict_equal

let unit = class {}()
let shared = [1]
let original = freeze({ left = shared, right = shared, unit, weak = [shared.weakref()] })
let tree = copy(original)

println(is_strict_equal(tree, original), tree.is_frozen()) // expect: true false
println(tree.left == shared, tree.left == tree.right, tree.weak[0] == shared, tree.unit == unit)
// expect: false false false true
println(copy(5), copy("text"), copy(null)) // expect: 5 text null

// A slot named map copies its table. As in map, it leaves the table out by throwing null.
println(copy([{ map = @(copyPart) copyPart([7])[0] }])[0]) // expect: 7
println("".join(copy([1, { map = function(_) { throw null } }, 2]))) // expect: 12
