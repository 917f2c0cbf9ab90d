class Defaults { size = 1; color = "red" }
let own = { size = 2 }
let merged = own.__merge(Defaults(), { color = "blue" })
println(own.size, merged.size, merged.color) // expect: 2 1 blue
println(own.__update(Defaults) == own, own.color) // expect: true red
println(freeze({ inner = [] }).__merge({}).inner.is_frozen()) // expect: true
try own.__update({}, 5) catch (error) println(error)
// expect: parameter 3 of '<unknown>' has an invalid type 'integer' ; expected: 'table|class|instance'
