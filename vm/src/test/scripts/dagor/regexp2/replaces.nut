// A template ends at an escape that means nothing, and an empty match is found between any two characters.
let regexp2 = require("regexp2")
println(regexp2(@"(\w+)=(\d)").replace(@"\2\\\1", "a=1, bc=2")) // expect: 1\a, 2\bc
println(regexp2("(a)|(b)").replace(@"[\1\2]", "ab")) // expect: [a[b]
println(regexp2("x*").replace("-", "я🐦xx")) // expect: -я-🐦--
println(regexp2("|b").replace("-", "abc")) // expect: -a---c-
println(regexp2(@"id=\K\d+").replace("?", "id=42")) // expect: id=?
