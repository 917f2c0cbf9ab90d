function show(callable) {
  let arity = callable.getarity()
  println(arity == null ? null : " ".join(arity.keys().sort().map(@(key) $"{key}={arity[key]}")))
}
class Spell {
  function _call(_caller, target, power = 2) { return target * power }
}

show(@(a, b = 1) a + b) // expect: num_params=2 num_required=1 varargs=false
show(@(a, ...) a) // expect: num_params=1 num_required=1 varargs=true
show([].append) // expect: num_params=1 num_required=1 varargs=true
show("".slice) // expect: num_params=0 num_required=0 varargs=true
show(require("string").split_by_chars) // expect: num_params=3 num_required=2 varargs=false
show(print) // expect: num_params=0 num_required=0 varargs=true
show(Spell()) // expect: num_params=3 num_required=2 varargs=false
show(Spell) // expect: num_params=3 num_required=2 varargs=false
show(class {}) // expect: null
