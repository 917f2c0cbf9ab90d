// A seed has 32 bits, and setting one that was read repeats what followed it.
let { rnd, set_rnd_seed, get_rnd_seed } = require("dagor.random")

set_rnd_seed(0x1FFFFFFFE)
println(get_rnd_seed()) // expect: -2
rnd()
let saved = get_rnd_seed()
let next = rnd()
set_rnd_seed(saved)
println(rnd() == next) // expect: true
