// Spaces and line feeds are skipped, the first = ends the text, and any other byte counts as A.
let { decodeString, decodeBlob, encodeBlob } = require("base64")
println(decodeString("bnV0\naGF0 Y2g=bW9yZQ==")) // expect: nuthatch
println(decodeString("bnV0aGF0Y2g\n")) // expect: nuthat
println(decodeString("bnV0a")) // expect: nut
println(encodeBlob(decodeBlob("/!!/"))) // expect: /AA/
println(decodeBlob("AAAA    ").len()) // expect: 6
