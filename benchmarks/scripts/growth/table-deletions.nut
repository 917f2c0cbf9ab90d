// A big table used as a queue, emptied from the front, and then used as a small one.
from "../measure.nut" import grow

function firstKey(table) {
  foreach (key, _ in table)
    return key
  return null
}

grow("table-deletions", 100000, function(size) {
  let table = {}
  for (local i = 0; i < size; i++)
    table[i] <- i
  for (local i = 0; i < size; i++) {
    table.$rawdelete(i)
    table[size + i] <- i
  }
  while (table.len() > 1)
    table.$rawdelete(firstKey(table))
  local sum = 0
  for (local i = 0; i < size; i++) {
    table.extra <- i
    foreach (value in clone table)
      sum += value
    table.$rawdelete("extra")
  }
  return sum
})
