// Whole numbers that fit are integers, and the last of two equal keys wins.
let { parse_json, object_to_json_string } = require("json")
let show = @(text) println(object_to_json_string(parse_json(text)))
show(@"{""k"": 1, ""list"": [true, null, {}], ""k"": ""two""}") // expect: {"k":"two","list":[true,null,{}]}
show("[-9223372036854775808, -9223372036854775809, 3.0, 3e0, -0, -0.0]")
// expect: [-9223372036854775808,-9.22337204e+18,3.0,3.0,0,-0.0]
