// Extraction ends at an empty match.
let regexp2 = require("regexp2")
let json = require("json").object_to_json_string
println(json(regexp2(@"(\w)(\d)?").multiExtract(@"\1:\2;", "a1 b c3"))) // expect: ["a:1;","b:","c:3;"]
println(json(regexp2(@"\d*").multiExtract(@"\0", "12 34"))) // expect: ["12",""]
