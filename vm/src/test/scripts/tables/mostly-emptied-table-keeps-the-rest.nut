let table = {}
function sum(entries) {
  local total = 0
  foreach (key, value in entries)
    total += key + value
  return total
}

for (local i = 0; i < 1000; i++)
  table[i] <- i * 2
foreach (key in table.keys())
  if (key % 300 != 100)
    table.$rawdelete(key)
println(table.len(), sum(table), sum(table)) // expect: 3 3600 3600

table.$rawdelete(400)
table[5] <- 0
let copy = clone table
copy[6] <- 0
println(sum(table), sum(copy), copy[700]) // expect: 2405 2411 1400
