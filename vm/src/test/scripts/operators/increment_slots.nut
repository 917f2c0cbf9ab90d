let counts = { a = 1, list = [5] }
println(counts.a++, ++counts.a, counts.list[0]--, counts.list[0]) // expect: 1 3 5 4
