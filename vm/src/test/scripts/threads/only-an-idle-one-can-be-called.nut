local thread
thread = newthread(function() {
  try thread.call() catch (error) println(error) // expect: cannot call a running thread
  suspend()
  return "finished"
})
thread.call()
try thread.call() catch (error) println(error) // expect: cannot call a suspended thread
println(thread.wakeup()) // expect: finished
