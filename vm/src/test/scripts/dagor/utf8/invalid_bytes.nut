// The text ends before the first byte that is not UTF-8, and a part of a character is never found.
let utf8 = require("utf8")
println(utf8("ok\xFFlost"), utf8("ok\xED\xA0\x80"), utf8("ok\xC0\xAF"), utf8("ok\xE2\x82")) // expect: ok ok ok ok
println(utf8("€").indexof("\xE2\x82"), utf8("€").indexof("\xAC")) // expect: null null
