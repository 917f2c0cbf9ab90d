function odd(n) { if (n % 2 == 0) throw null; return n }
println(",".join([1, 2, 3].map(odd)), { a = 1, b = 2 }.map(odd).len()) // expect: 1,3 1
try [2].apply(odd) catch (error) println("apply throws", error) // expect: apply throws null
try [1].map(function(n) { throw "other" }) catch (error) println(error) // expect: other
