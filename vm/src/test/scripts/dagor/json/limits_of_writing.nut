// Where the engine would crash, there is an error.
let { object_to_json_string, object_to_zstd_json } = require("json")
function failure(f) { try { f() } catch (e) { return e } return "no error" }
let loop = { items = [] }
loop.items.append(loop)
println(failure(@() object_to_json_string(loop))) // expect: Failed to write json: a table or an array contains itself
local deep = []
for (local depth = 1; depth < 1000; depth++) deep = [deep]
println(object_to_json_string(deep).len()) // expect: 2000
println(failure(@() object_to_json_string([deep]))) // expect: Failed to write json: it is nested more than 1000 deep
println(failure(@() object_to_zstd_json(1))) // expect: object_to_zstd_json is not available in Nuthatch, which has no zstd
