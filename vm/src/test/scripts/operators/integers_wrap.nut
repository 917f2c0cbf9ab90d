local most = 0x7FFFFFFFFFFFFFFF
println(most + 1, -7 / 2, -7 % 2) // expect: -9223372036854775808 -3 -1
local one = 1
println(one << 64, -one >> 70, -one >>> 60, 8 << -one) // expect: 0 -1 15 4
