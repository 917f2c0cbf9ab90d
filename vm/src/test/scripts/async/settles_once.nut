// Only the first settling counts, and a task's future cannot be settled from outside.
from "async" import Future
let future = Future()
try future.getValue() catch (error) println(error) // expect: Future.getValue: future is still pending
try future.resolve(future) catch (error) println(error) // expect: cannot resolve a future with itself
future.resolve(1)
future.reject(2)
println(future.getState(), future.getValue()) // expect: fulfilled 1
try (async @() 1)().reject() catch (error) println(error) // expect: cannot reject the future returned by an async function
