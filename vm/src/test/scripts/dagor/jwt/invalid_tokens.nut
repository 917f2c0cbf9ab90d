// The error names the first thing that is wrong. A token's JSON is strict.
let { decode } = require("jwt")
let encode = require("base64").encodeUrlString
let show = @(header, payload) println(decode($"{encode(header)}.{encode(payload)}.AAAA", "").error)
println(decode("one.dot", "").error) // expect: INVALID_TOKEN
println(decode("e3!0.e30.", "").error) // expect: WRONG_HEADER
show("[]", "{}") // expect: WRONG_HEADER
show("{}", "{}") // expect: INVALID_TOKEN_TYPE
show(@"{""typ"":""JWT"",""alg"":""none""}", "{}") // expect: INVALID_TOKEN_SIGNATURE_ALGORITHM
show(@"{""typ"":""JWT"",""alg"":""RS256"",""zip"":""LZ4""}", "{}") // expect: INVALID_PAYLOAD_COMPRESSION
show(@"{""typ"":""JWT"",""alg"":""RS256""}", @"{""a"":1,}") // expect: WRONG_PAYLOAD
show(@"{""typ"":""JWT"",""alg"":""RS256""}", "{}") // expect: SIGNATURE_VERIFICATION_FAILED
