// A future that holds a future is not flattened.
async function inner() { return 4 }
async function outer() { return [inner()][0] }
async function main() {
  let once = await outer()
  println(typeof once) // expect: instance
  println(1 + await once + await 10) // expect: 15
}
main()
