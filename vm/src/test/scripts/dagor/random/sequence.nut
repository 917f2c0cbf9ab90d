// Every run starts from the same seed, and each function takes the next number of one sequence.
let { rnd, frnd, srnd, rnd_float, rnd_int, rnd_bound, rnd_range, get_rnd_seed } = require("dagor.random")

println(get_rnd_seed()) // expect: 1233453241
println($"{rnd()} {rnd()}") // expect: 577514958 1747945702
println($"{frnd()} {srnd()} {rnd_float(10, 20)}") // expect: 0.084469 -0.762866 15.1675
println($"{rnd_int(-1000, 1000)} {rnd_bound(1000)} {rnd_range(5000, 6000)}") // expect: -834 692 5452
println(get_rnd_seed()) // expect: 994102913
