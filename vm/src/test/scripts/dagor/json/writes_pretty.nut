// Only a short array of scalars stays on one line.
let { object_to_json_string } = require("json")
println(object_to_json_string({ short = [1, "b", {}], nested = [[0.5]], empty = {} }, true))
// expect: {
// expect:   "empty": {},
// expect:   "nested": [
// expect:     [0.5]
// expect:   ],
// expect:   "short": [1, "b", {}]
// expect: }
