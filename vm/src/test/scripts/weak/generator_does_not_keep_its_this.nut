class Bag {
  function owners() {
    yield typeof this
  }
}
let kept = Bag()
println(resume kept.owners()) // expect: instance
println(resume newthread(@() Bag().owners()).call()) // expect: null
