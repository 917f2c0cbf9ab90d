// The trace of an unhandled fault leads from the throw, through its awaiters, to the call of the last of them.
require("debug").seterrorhandler(function(error, trace) {
  foreach (frame in trace)
    println(frame.func, frame.line, frame?.kind, frame?.awaited, frame?.locals[0].name, frame?.locals[0].value)
})
function parse(text) { throw "bad" }
async function load(size) { await null; parse("abc") }
async function main(attempt) { await load(3) }
let task = main(7)
task.getState()
// expect: parse 6 null null text abc
// expect: load 7 null null parse null
// expect: main 8 null true load null
// expect: main 8 taskroot null null null
// expect: __main__ 10 launched null null null
