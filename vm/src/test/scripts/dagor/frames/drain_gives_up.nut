// The drain does not wait for what is over ten seconds away.
from "async" import delay
async function late() {
  await delay(60)
  println("never")
}
late() // expect: [asyncRuntime] csq drain timeout (10000 ms); pending tasks rejected on shutdown
