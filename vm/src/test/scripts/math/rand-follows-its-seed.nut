from "math" import rand, srand, RAND_MAX
println(rand() <= RAND_MAX) // expect: true
srand(2024)
println(rand(), rand(), rand()) // expect: 87936794 1558977974 726141881
srand(-1)
println(rand()) // expect: 1012248839
