local list = [1]
local table = { count = 0 }
for (local i = 0; i < 3; i++) {
  list = [i, ...list, list.len()]
  table = { ...table, count = table.count + 1 }
}
println(",".join(list), table.count) // expect: 2,1,0,1,1,3,5 3
