// Many closures that capture many variables, while many more are captured further down the stack.
from "../measure.nut" import grow

let names = array(200).map(@(_, i) $"v{i}")
let declarations = "\n".join(names.map(@(name) $"local {name} = 1"))
let closure = "".concat("sum += (@() [", ",".join(names), "].len())()\n")

grow("captures", 200, @(size)
  compilestring("".concat(declarations, "\nlocal sum = 0\n", "".join(array(size, closure)), "return sum"))())
