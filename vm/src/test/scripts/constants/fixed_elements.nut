// An element of a constant is invariant only if the whole constant is plain data. Counting pure calls shows which is.
const function [pure] same(x) { return x }
const SCALARS = [null, true, 1, 1.5, "text"]
const NESTED = [[{ key = [same] }]]
const IMPURE = [1, [{ key = print }]]
local calls = 0
function [pure] counted(_) { calls++; return 0 }
let first = 0

function twice(name, body) {
  calls = 0
  body()
  body()
  print(calls == 1 ? $"{name} " : "")
}
twice("scalars", @() counted(SCALARS[first]))
twice("nested", @() counted(NESTED[first]))
twice("impure", @() counted(IMPURE[first]))
foreach (depth in [81, 82]) {
  let nests = "".join(array(depth).map(@(_, inner) $"const NEST{inner + 1} = [NEST{inner}]\n"))
  let source = $"const NEST0 = 0\n{nests}let first = 0\nreturn @() counted(NEST{depth}[first])"
  twice(depth, compilestring(source, "nests", { counted })())
}
println("are plain data")
// expect: scalars nested 81 are plain data
