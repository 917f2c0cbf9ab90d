function guarded() {
  try {
    yield "first"
    throw "later"
  }
  catch (e) {
    yield $"caught {e}"
  }
}
let steps = guarded()
println(resume steps, resume steps, resume steps) // expect: first caught later null
try { resume steps } catch (e) { println(e) } // expect: resuming dead generator
