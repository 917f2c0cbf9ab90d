let isOdd
let isEven = @(n) n == 0 || isOdd(n - 1)
isOdd = @(n) n != 0 && isEven(n - 1)
println(isEven(10), isOdd(10)) // expect: true false
