// Bytes that are not UTF-8 pass through. NULs and raw line breaks are dropped, and surrogates are not joined.
let { parse_json, object_to_json_string } = require("json")
function hex(bytes) {
  let digits = []
  foreach (byte in bytes) digits.append(require("string").format("%02x", byte & 0xFF))
  return " ".join(digits)
}
println(hex(parse_json("\"\xE9\\u00e9\""))) // expect: e9 c3 a9
println(hex(parse_json("\"<\\u0000\n\t\\v\\z>\""))) // expect: 3c 09 0b 7a 3e
println(hex(parse_json(@"{""\ud83c"": 1}").keys()[0])) // expect: ed a0 bc
println(hex(object_to_json_string("\xFF\x0B\x01"))) // expect: 22 ff 5c 76 5c 75 30 30 30 31 22
