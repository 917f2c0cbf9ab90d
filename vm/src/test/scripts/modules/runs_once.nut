let first = require("lib/counter.nut")
let second = require("./lib/../lib/counter.nut")
println(first == second, first.name, __name__)
// expect: loading
// expect: true lib/counter.nut __main__
