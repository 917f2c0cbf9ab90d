from "deep" import is_relaxed_equal, is_strict_equal
from "math" import sqrt

let both = @(a, b) println(is_relaxed_equal(a, b), is_strict_equal(a, b))
let squad = @(armor) { name = "red", units = [{ armor }, null] }

both(squad(3), freeze(squad(3))) // expect: true true
both(squad(3), squad(4)) // expect: false false
both(squad(3), squad(3.0)) // expect: true false
both([1, 2], [1, 2, 3]) // expect: false false
both({ a = null }, { b = null }) // expect: false false
both([], {}) // expect: false false
both(null, false) // expect: false false

local zero = 0.0
both([zero], [-zero]) // expect: true false
let nan = sqrt(zero - 1)
println(is_strict_equal([nan], [nan])) // expect: true

// A type's method is not a slot of the second table.
both({ keys = {}.keys }, { other = 1 }) // expect: false false
both([print], [print]) // expect: true true
both([@() 1], [@() 1]) // expect: false false
