let stock = { apples = 3 }
if (let count = stock?.pears)
  println(count)
else if (let apples = stock.apples; apples > 1)
  println(apples, count)
// expect: 3 null
