// Both alphabets are padded, and strings end at a zero byte.
let { encodeString, encodeUrlString, decodeString, decodeUrlString, encodeJson } = require("base64")
println(encodeString("??>~"), encodeUrlString("??>~")) // expect: Pz8+fg== Pz8-fg==
println(decodeString("Pz8+fg"), decodeUrlString("Pz8-fg==")) // expect: ??>~ ??>~
println(decodeString("b25lAHR3bw==")) // expect: one
println(encodeJson({ b = 1, a = [] })) // expect: eyJhIjpbXSwiYiI6MX0=
