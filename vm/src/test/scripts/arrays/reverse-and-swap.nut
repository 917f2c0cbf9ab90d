println(",".join([1, "b", 3.5].reverse()), ",".join([1, 2, 3].swap(0, -1))) // expect: 3.5,b,1 3,2,1
try [1].swap(0, -2) catch (error) println(error) // expect: index out of range
