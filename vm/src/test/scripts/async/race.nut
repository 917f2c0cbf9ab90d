// Future.race takes the first outcome, and the faults of the losers are not reported.
from "async" import Future
async function slow() { await null; await null; throw "lost" }
async function main() {
  println(await Future.race([slow(), Future(), "plain"])) // expect: plain
  try { await Future.race([Future(), slow()]) } catch (error) { println(error) } // expect: lost
  try { Future.race([]) } catch (error) { println(error) } // expect: Future.race: empty array
}
main()
