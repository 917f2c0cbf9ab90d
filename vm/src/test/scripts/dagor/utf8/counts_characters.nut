// Positions are in characters, and a negative one counts from the end.
let utf8 = require("utf8")
let text = utf8("añ€🐦añ")
println(typeof text, text.charCount(), clone text) // expect: utf8 6 añ€🐦añ
println(text.slice(1, 4), text.slice(-2), text.slice(-99, -4), text.slice(4, 2) == "") // expect: ñ€🐦 añ añ true
println(text.indexof("ñ"), text.indexof("ñ", 2), text.indexof("ñ", -1), text.indexof("")) // expect: 1 5 null null
println(text.strtr("🐦aa", "xéy"), text.strtr("añ", "b")) // expect: éñ€xéñ b€🐦b
