println((@(n) n < 2 ? 1 : n * callee()(n - 1))(5)) // expect: 120
class Masked { function _typeof() { return "mask" } }
println(typeof Masked(), type(Masked())) // expect: mask instance
