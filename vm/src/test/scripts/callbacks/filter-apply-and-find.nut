println(",".join([1, 2, 3, 4].filter(@(n) n % 2).apply(@(n) -n)), { a = 1, b = 0 }.filter(@(n) n).len())
// expect: -1,-3 1
println([5, 6].findindex(@(n) n == 6), [5].findindex(@(n) false), { a = 1 }.findindex(@(n) n)) // expect: 1 null a
println([5, 6].findvalue(@(n) n > 5), [5].findvalue(@(n) false, "none")) // expect: 6 none
try [5].findvalue(@(n) n, 1, 2) catch (error) println(error) // expect: Too many arguments for findvalue()
