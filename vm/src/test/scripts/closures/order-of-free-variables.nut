from "math" import max
local a = 1, b = 2, c = 3, f = null
function show(closure) {
  let count = closure.getfuncinfos().freevars
  println(" ".join(array(count).map(@(_, index) closure.getfreevar(index).name)))
}
// The operands of an operator come before the arguments of their calls,
show(@() f(a) + b)
// expect: f b a
show(@() a.get(b) ? f(b) : c)
// expect: a f c b
// but not before the first varying argument of a pure function.
show(@() max(a, b) + c)
// expect: a c b
// A statement's own expression is not looked over.
show(function() { f(a) && b })
// expect: f a b
show(function() { a = b })
// expect: a b
show(function() { for (; a; b++) f(c) })
// expect: a b f c
show(@() (@() f(b) + c)() + a)
// expect: a f c b
// A parameter of a nested function is mistaken for the outer variable of its name.
show(@() b.map(@(a) a))
// expect: b a
