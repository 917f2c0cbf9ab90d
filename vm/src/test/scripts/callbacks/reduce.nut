println([1, 2, 3].reduce(@(sum, n) sum + n), [1, 2].reduce(@(text, n, index) $"{text}{index}", ">"))
// expect: 6 >01
println([].reduce(@(a, b) 1), [7].reduce(@(a, b) 1), {}.reduce(@(a, b) 1, "start")) // expect: null 7 start
println({ a = 2, b = 3 }.reduce(@(product, n) product * n)) // expect: 6
