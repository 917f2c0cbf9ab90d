// The class checks its arguments as Sqrat does.
let utf8 = require("utf8")
function failure(f) { try { f() } catch (e) { return e } return "no error" }
println(failure(@() utf8(1))) // expect: Wrong argument type, expected 'string', got 'integer'
println(failure(@() utf8.constructor.call(utf8("a"))))
// expect: wrong number of parameters passed to native closure 'unknown' (1 passed, 2 required)
println(failure(@() utf8.instance().str())) // expect: wrong type (utf8 expected, got utf8)
println(failure(@() utf8.slice.call(require("regexp2")("a"), 1)))
// expect: Wrong argument type, expected 'utf8', got 'regexp2'
