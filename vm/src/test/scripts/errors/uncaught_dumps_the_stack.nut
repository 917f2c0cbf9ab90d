function withdraw(balance, amount) {
  let missing = amount - balance
  throw $"{missing} short"
}
println(withdraw(30, 50))
// error: AN ERROR HAS OCCURRED [20 short]
// error: *FUNCTION [withdraw()] uncaught_dumps_the_stack.nut:3
// error: *FUNCTION [__main__()] uncaught_dumps_the_stack.nut:5
// error: [missing] 20
// error: Error [Failed to run script uncaught_dumps_the_stack.nut
