// Quirrel lists the variables that are in scope at its own next instruction.
from "debug" import getlocals
function names(result) {
  println(",".join(getlocals(2).keys().filter(@(name) name != "names").sort()))
  return result
}
function header() {
  foreach (key, value in names([]))
    println(key, value)
}
header()
// expect: key,value
function declarations(on) {
  let direct = names(1)
  let copied = on && names(2)
  let chosen = !on ? 0 : names(3)
  return direct + copied + chosen
}
declarations(true)
// expect: direct,on
// expect: direct,on
// expect: copied,direct,on
function endOfBlock(outer) {
  if (outer) {
    let captured = 1
    outer = @() captured
    names(null)
  }
  return outer
}
endOfBlock(true)
// expect: outer
