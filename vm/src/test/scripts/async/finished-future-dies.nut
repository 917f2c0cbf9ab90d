async function answer() {
  return 42
}
async function main() {
  let weak = newthread(@() answer().weakref()).call()
  println(typeof weak.ref()) // expect: instance
  await answer()
  await answer()
  println(typeof weak.ref()) // expect: null
}
main()
