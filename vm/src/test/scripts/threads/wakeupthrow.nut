let guarded = newthread(function() { try suspend() catch (error) return $"caught {error}" })
guarded.call()
println(guarded.wakeupthrow("it")) // expect: caught it
require("debug").seterrorhandler(null)
let open = newthread(@() suspend())
open.call()
println(open.wakeupthrow("dropped", false), open.getstatus()) // expect: null idle
open.call()
try open.wakeupthrow("passed on") catch (error) println(error) // expect: passed on
