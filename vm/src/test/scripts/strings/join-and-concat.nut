println("-".join([1, null, "", "x"]), "-".join([1, null, "", "x"], true), "-".concat(1, 2.5))
// expect: 1-null--x 1-x 1-2.5
println("-".join([1, 2, 3], function(n) { return n != 2 && this == "-" })) // expect: 1-3
class Broken { function _tostring() { throw "no" } }
try "".join([Broken()]) catch (error) println(error) // expect: Failed to convert array item to string
