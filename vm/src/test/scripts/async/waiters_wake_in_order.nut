// Everyone who awaits a future gets its value, first come first served.
from "async" import Future
let door = Future()
async function guest(name) { println(name, await door) }
async function host() { door.resolve("enters") }
guest("Ann")
guest("Bo")
host()
// expect: Ann enters
// expect: Bo enters
