class Fallback {
  function _get(key) {
    if (key == "known")
      return 1
    throw key == "broken" ? "trouble" : null
  }
}
let object = Fallback()
println(object.known, object?.other, "broken" in object) // expect: 1 null false
try { println(object.broken) } catch (e) { println(e) } // expect: Error in '_get' metamethod: trouble
