// Calling an async function runs none of it, and tasks take turns at each await.
async function count(name) {
  println($"{name} 1")
  await null
  println($"{name} 2")
}
println(count("a").getState())
count("b")
// expect: pending
// expect: a 1
// expect: b 1
// expect: a 2
// expect: b 2
