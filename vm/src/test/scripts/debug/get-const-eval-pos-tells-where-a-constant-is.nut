from "debug" import get_const_eval_pos

const function [pure] here() { return get_const_eval_pos() }
function describe() {
  const PLACE = here()
  return PLACE
}

let place = describe()
println(place.func, place.line, place.src == __FILE__) // expect: describe 5 true
println(get_const_eval_pos()) // expect: null
