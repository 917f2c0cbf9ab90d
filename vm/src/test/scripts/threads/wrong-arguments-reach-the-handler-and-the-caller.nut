require("debug").seterrorhandler(@(error) println("handler")) // expect: handler
let thread = newthread(@(one) one)
try thread.call(1, 2) catch (error) println("caller", error.startswith("wrong number")) // expect: caller true
println(thread.call("usable")) // expect: usable
