let list = ["1", 1.0, null]
println(list.indexof(1), list.indexof(2), list.contains(null), list.hasindex(3), list.hasindex(-1))
// expect: 1 null true false false
