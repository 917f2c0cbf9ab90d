// The place is the last byte of the token that does not fit.
let { parse_json } = require("json")
function show(text) { try { parse_json(text) } catch (e) { println(e) } }
show("[10 20]") // expect: Failed to parse json: JSON parse error at line 1, col 6: Expected ','
show("{\n\"key\" = 1}") // expect: Failed to parse json: JSON parse error at line 2, col 7: Expected ':'
show("{\"key\": 1,") // expect: Failed to parse json: JSON parse error at line 1, col 10: Expected '"'
show("[1e]") // expect: Failed to parse json: JSON parse error at line 1, col 3: Invalid number
show("[#]") // expect: Failed to parse json: JSON parse error at line 1, col 1: Empty token
show("[\"\\u00\"]")
// expect: Failed to parse json: JSON parse error at line 1, col 7: Incomplete surrogate, expected 4 hex digits after '\u'
show("[] []") // expect: Failed to parse json: JSON parse error at line 1, col 4: Garbage after end of JSON
show("[] /* ") // expect: Failed to parse json: JSON parse error at line 1, col 6: Unterminated comment
show("".concat("".join(array(201, "[")), "".join(array(201, "]"))))
// expect: Failed to parse json: JSON parse error at line 1, col 201: Too many nested objects
