// A key keeps the frozen bit that it had when its slot was made.
let key = [1]
let table = { [freeze(key)] = 1 }
table[key] <- 2
foreach (k, _ in table)
  try { k.append(2) } catch (e) { println(e) } // expect: Cannot modify immutable object
for (local i = 0; i < 20; i++) table[i] <- i
for (local i = 0; i < 20; i++) table.rawdelete(i)
foreach (copy in [table, clone table, table.map(@(v) v), table.filter(@(_) true), {}.__merge(table)])
  print(copy.keys()[0].is_frozen(), "")
println(table.topairs()[0][0].is_frozen()) // expect: true true true true true true
foreach (k, _ in class { [freeze(key)] = 1 }) println(k.is_frozen()) // expect: true
table.rawdelete(key)
table[key] <- 3
println(table.keys()[0].is_frozen()) // expect: false
