// The channels of an E3DCOLOR are the bytes of its u.
let { E3DCOLOR } = require("dagor.math")
let { format } = require("string")

let color = E3DCOLOR(0x11, 0x22, 0x133)
println(format("%X", color.u)) // expect: FF112233
color.a = 0x180
color.g = -2.5
println(format("%X", color.u)) // expect: 80110033
color.u = 0x01020304
println($"{color.r} {color.g} {color.b} {color.a}") // expect: 2 3 4 1
println(E3DCOLOR(-1).u) // expect: 4294967295
println(E3DCOLOR(0xFF000000).__getstate()[0]) // expect: -16777216
