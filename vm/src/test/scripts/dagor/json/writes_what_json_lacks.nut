// Other keys become text, and other values the name of their type.
let json = require("json").object_to_json_string
class Named { function _tostring() { return "a name" } }
let shared = [1]
println(json({ [Named()] = 1 })) // expect: {"a name": 1}
println(json([Named, print, shared.weakref(), newthread(@() 1)]))
// expect: ["<class>","<native closure>","<weakref>","<thread>"]
println(json({ weak = shared.weakref(), again = shared })) // expect: {"again":[1],"weak":[1]}
println(json([2.0, 0.3, 1e20, 1e-5])) // expect: [2.0,0.300000012,1.00000002e+20,9.99999975e-06]
