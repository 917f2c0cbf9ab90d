// Calls every function and method of the engine's modules with odd arguments. A Java exception would end the run.
from "math" import srand, rand
from "iostream" import blob

let skippedModules = ["io", "system", "debug", "modules", "dagor.fs", "math", "string", "iostream", "datetime", "types"]
let skipped = ["exit", "fatal", "sleep", "delay", "saveToTextFile", "advance_frames", "advance_time"]
let { Watched, Computed } = require("frp")
let source = Watched(1)
let loop = {}
loop.self <- loop
let values = [null, true, 0, 1, -1, 3, 1 << 40, -0x7FFFFFFFFFFFFFFF - 1, 0.5, -1e30, 1e30 * 1e30, "", "a", "\xFF\xC3", "{",
  "a:i=1", "%Y", [], [1, 2.5, "a", null], {}, { a = 1 }, loop, freeze([1]), @() 1, @(x) x, print, class {}, blob(3),
  source, Computed(@() source.get())]
let targets = []

function addMethods(owner) {
  values.append(owner, owner.instance())
  foreach (make in [@() owner(), @() owner("a"), @() owner(1, 2), @() owner(1, 2, 3)])
    try values.append(make()) catch (_) {}
  foreach (name, member in owner)
    if (typeof member == "function" && !skipped.contains(name))
      targets.append({ owner, member })
}

foreach (module in require("quirrel.native_modules").filter(@(name) !skippedModules.contains(name))) {
  let exports = require(module)
  if (typeof exports == "class")
    addMethods(exports)
  else
    foreach (name, member in exports)
      if (typeof member == "class")
        addMethods(member)
      else if (typeof member == "function" && !skipped.contains(name))
        targets.append({ owner = null, member })
}

srand(1)
let pick = @(from) from[rand() % from.len()]
local returned = 0
foreach ({ owner, member } in targets) {
  let receivers = owner == null ? [null] : values.filter(@(value) value instanceof owner).append(null, source)
  for (local round = 0; round < 200; round++) {
    try {
      member.pacall([pick(receivers)].extend(array(rand() % 5).map(@(_) pick(values))))
      returned++
    } catch (_) {}
  }
}
println("\nsurvived", targets.len() > 300, returned > 5000)
