// What Java's engine cannot do is refused, rather than matched wrongly.
let regexp2 = require("regexp2")
function failure(f) { try { f() } catch (e) { return e } return "no error" }
println(failure(@() regexp2("a(?R)?b"))) // expect: regexp2 in Nuthatch cannot match a pattern that has (?R
println(failure(@() regexp2(@"(?:\1|(a))+")))
// expect: regexp2 in Nuthatch cannot match a pattern that has a reference to a later group
