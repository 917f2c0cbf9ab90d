require("debug").seterrorhandler(null)
try newthread(@() [1].each(@(n) suspend(n))).call() catch (error) println(error)
// expect: cannot suspend through native calls/metamethods
println(newthread(@() (@(n) suspend(n)).call(null, "through call")).call()) // expect: through call
