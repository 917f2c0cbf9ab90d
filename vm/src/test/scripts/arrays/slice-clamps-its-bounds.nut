let list = [0, 1, 2, 3]
println(",".join(list.slice(1, -1)), ",".join(list.slice(-2)), ",".join(list.slice(-99, 99)))
// expect: 1,2 2,3 0,1,2,3
println(list.slice(3, 1).len(), list.slice(0x7FFFFFFFFFFFFFFF).len()) // expect: 0 0
