let shared = []
for (local i = 0; i < 3; i++)
  shared.append(@() i)
println(shared[0](), shared[2]()) // expect: 3 3
let own = []
foreach (value in [1, 2, 3])
  own.append(@() value)
println(own[0](), own[2]()) // expect: 1 3
