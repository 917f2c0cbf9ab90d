let { a, b = "default" } = { a = 1 }
let [first, second = 0] = [5]
let area = @({ w, h }) w * h
println(a, b, first, second, area({ w = 2, h = 3 })) // expect: 1 default 5 0 6
foreach ([x, y] in [[1, 2]])
  println(x + y) // expect: 3
