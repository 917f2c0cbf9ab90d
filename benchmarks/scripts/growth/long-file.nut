// One source with many statements, functions and constants.
from "../measure.nut" import grow

grow("long-file", 4000, function(size) {
  let lines = ["let all = {}"]
  for (local i = 0; i < size; i++)
    lines.append($"const C{i} = {i}", $"all.f{i} <- @(x) x > C{i} ? \"s{i}\" : all.f0", $"if (all.len() < 0) \{ local v = {i}.5 \}")
  lines.append("return all.len()")
  return compilestring("\n".join(lines))()
})
