// Compiling source text, and running it once.
from "../measure.nut" import measure

let part = @"
  rules.ruleN <- function(unit, world = {}) {
    let { range = N, targets = [] } = world
    local best = null
    foreach (index, target in targets)
      if (target.distance < range && (best == null || target.threat > best.threat * 1.5))
        best = { index, threat = target.threat, label = $""target {index}"" }
    return best?.index ?? unit.fallback + N
  }"
let source = "".concat("let rules = {}", "".join(array(200).map(@(_, n) part.replace("N", $"{n}"))), "\nreturn rules")

measure("compiling", function() {
  local sum = 0
  for (local i = 0; i < 40; i++)
    sum += compilestring(source)().rule7({ fallback = i })
  return sum
})
