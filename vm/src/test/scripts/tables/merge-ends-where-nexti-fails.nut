class Partial {
  first = 1
  function _nexti(previous) { if (previous == null) return "first"; throw "no more" }
}
println({}.__merge(Partial()).len()) // expect: 1
