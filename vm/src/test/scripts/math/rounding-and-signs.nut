from "math" import *
println(round(2.5), round(-2.5), round(0.49999997), floor(-0.5), ceil(-0.5)) // expect: 3 -3 0 -1 -0
println(abs(-3), type(abs(-3)), type(fabs(-3)), abs(-0x7FFFFFFFFFFFFFFF - 1))
// expect: 3 integer float -9223372036854775808
