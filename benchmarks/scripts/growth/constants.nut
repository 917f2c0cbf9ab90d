// A large constant array and a large enum, each used in as many places as it has elements.
from "../measure.nut" import grow

grow("constants", 4000, function(size) {
  let each = @(text) array(size).map(@(_, i) text.replace("#", $"{i}"))
  return compilestring("\n".concat(
    $"const LEVELS = [{",".join(each("#"))}]",
    $"enum Kind \{{",".join(each("K#"))}\}",
    "function sum(at) { local total = 0",
    "\n".join(each("total += LEVELS[at] + Kind.K#")),
    "return total }",
    "return sum(1)"))()
})
