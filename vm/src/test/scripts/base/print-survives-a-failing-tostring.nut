class Broken { function _tostring() { throw "no" } }
println(1, Broken(), 2) // expect: 1 < _tostring() call error > 2
