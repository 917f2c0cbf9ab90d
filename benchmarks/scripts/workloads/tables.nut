// Tables as records, as maps by string and by integer, and walked with foreach.
from "../measure.nut" import measure, randomNumbers

let names = array(500).map(@(_, index) $"item{index}")

measure("tables", function() {
  let random = randomNumbers()
  let stock = {}
  let orders = {}
  for (local id = 0; id < 300000; id++) {
    let order = { name = names[random() % names.len()], count = id % 7, urgent = id % 3 == 0 }
    orders[id] <- order
    if (order.name not in stock)
      stock[order.name] <- 0
    stock[order.name] += order.urgent ? order.count * 2 : order.count
    if (id >= 1000)
      orders.$rawdelete(id - 1000)
  }
  local sum = 0
  for (local round = 0; round < 500; round++) {
    foreach (count in stock)
      sum += count
    foreach (id, order in orders)
      sum += id + (order?.discount ?? order.count)
  }
  return sum
})
