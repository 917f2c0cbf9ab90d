// Future.all keeps the order of its inputs, and faults with the first of them to fault.
from "async" import Future
async function slow(value) { await null; await null; return value }
async function fail(value) { throw value }
async function main() {
  println(",".join(await Future.all([slow("a"), "b", slow("c")]))) // expect: a,b,c
  println((await Future.all([])).len()) // expect: 0
  try { await Future.all([Future(), fail("first"), fail("second")]) } catch (error) { println(error) } // expect: first
  try { Future.all([1], [2]) } catch (error) { println(error) } // expect: wrong number of parameters passed to 'all' sqasync_combinators:2 (3 passed, 2 required)
}
main()
