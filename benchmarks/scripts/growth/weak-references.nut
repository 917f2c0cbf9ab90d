// Many weak references, of which half lose their targets, and all are read.
from "../measure.nut" import grow

grow("weak-references", 50000, function(size) {
  let kept = []
  let weak = []
  for (local i = 0; i < size; i++) {
    let target = { i }
    weak.append(target.weakref())
    if (i % 2 == 0)
      kept.append(target)
  }
  local alive = 0
  foreach (target in weak)
    alive += target != null && target.i % 2 == 0 ? 1 : 0
  return alive - kept.len()
})
