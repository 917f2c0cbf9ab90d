// A pure call is memoized if its argument is invariant, so counting calls shows each row of the rule.
const LIST = [1, 2]
const TREE = { branch = { leaf = 1 } }
local calls = 0
local variable = 1
function [pure] counted(_) { calls++; return 0 }
let fixed = 2
let unfixed = variable
let frozen = freeze([variable])
let plain = [1]
let { part } = { part = 1 }

function twice(name, body) {
  calls = 0
  body()
  body()
  print(calls == 1 ? $"{name} " : "")
}
twice("literal", @() counted(1))
twice("operators", @() counted(-fixed + (fixed ? 1 : 2)))
twice("variable", @() counted(variable))
twice("unfixed", @() counted(unfixed))
twice("pattern", @() counted(part))
twice("path", @() counted(TREE.branch.leaf))
twice("element", @() counted(LIST[fixed - 1]))
twice("frozen", @() counted(frozen[0]))
twice("plain", @() counted(plain[0]))
twice("method", @() counted(LIST.len()))
twice("template", @() counted($"{fixed}"))
twice("container", @() counted([1]))
twice("function", @() counted(@() 1))
twice("capturing", @() counted(@() variable))
twice("clone", @() counted(clone fixed))
twice("static", @() counted(static variable))
println("are invariant")
// expect: literal operators path element frozen method template function static are invariant
