let numbers = {}
for (local n = 0; n < 100; n++)
  numbers[n] <- n
numbers.clear()
numbers.only <- 1
foreach (key, _ in numbers)
  numbers.rawdelete(key)
println(numbers.len()) // expect: 0
