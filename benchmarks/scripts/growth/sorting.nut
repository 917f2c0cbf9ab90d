// Sorting what is random, sorted already, and all alike.
from "../measure.nut" import grow, randomNumbers

grow("sorting", 30000, function(size) {
  let random = randomNumbers()
  let descending = @(left, right) right <=> left
  array(size, 1).sort(descending)
  return array(size).map(@(_) random()).sort().sort(descending).sort(descending)[0]
})
