// A fault that is marked as handled, even beforehand, is not reported.
async function fail() { throw "quiet" }
let task = fail()
task.markHandled()
async function look() { println(task.getState(), task.getValue()) } // expect: faulted quiet
look()
