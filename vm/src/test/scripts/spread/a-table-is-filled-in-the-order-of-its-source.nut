let source = {}
for (local i = 0; i < 20; i++)
  source[$"key{i}"] <- i
source.$rawdelete("key7")
let order = @(table) ",".join(table.keys())

// A first spread copies the table as it is; a later one adds slot by slot.
println(order({ ...source }) == order(clone source)) // expect: true
let byHand = { first = 0, ["first".slice(0)] = 0 }
foreach (key, value in source)
  byHand[key] <- value
println(order({ first = 0, ...source }) == order(byHand)) // expect: true
