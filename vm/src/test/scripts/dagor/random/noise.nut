// Noise is unsigned, and depends on its arguments alone. A negative float as a seed counts as zero.
let { uint32_hash, uint_noise1D, uint_noise2D, uint_noise3D } = require("dagor.random")

println($"{uint32_hash(0)} {uint32_hash(-1)} {uint32_hash(0x100000000)}") // expect: 2957163356 1531784763 2957163356
println(uint_noise1D(-5, 77)) // expect: 2011145374
println(uint_noise2D(-5, 900, 77)) // expect: 2642833221
println(uint_noise3D(-5, 900, 123456, 77)) // expect: 2680959274
println(uint_noise1D(1, -3.0) == uint_noise1D(1, 0)) // expect: true
