let thread = newthread(function(first) { return first + suspend("paused") })
println(thread.getstatus(), thread.call(1), thread.getstatus()) // expect: idle paused suspended
println(thread.getstackinfos(0).locals.first, thread.getstackinfos(1)) // expect: 1 null
println(thread.wakeup(2), thread.getstatus(), thread.call(5)) // expect: 3 idle paused
try newthread(@() 1).wakeup() catch (error) println(error) // expect: cannot wakeup a idle thread
