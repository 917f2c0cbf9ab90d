// Comments, trailing commas, loose numbers and a byte order mark are all accepted.
let { parse_json, object_to_json_string } = require("json")
let show = @(text) println(object_to_json_string(parse_json(text)))
show("\xEF\xBB\xBF[1, // one\r\n  2, /* two */\r\n]") // expect: [1,2]
show("[0042, -.25, 8., -]") // expect: [42,-0.25,8.0,0]
show("6// no space before the comment") // expect: 6
