// Neither an invalid pattern nor a text that is not UTF-8 is an error.
let regexp2 = require("regexp2")
let invalid = ["a|(", "a|)", "a|*", "a|[b-a]", "a|b{2,1}", @"a|\2", "a|(?<=b+)", @"a|\pL", "a|[:alpha:]", "a|\xFF"]
println(invalid.filter(@(pattern) regexp2(pattern).match("a")).len()) // expect: 0
println(regexp2("a").match("a\xFF"), regexp2("a").replace("b", "a\xFF") == "a\xFF") // expect: false true
println(regexp2("(").pattern()) // expect: (
