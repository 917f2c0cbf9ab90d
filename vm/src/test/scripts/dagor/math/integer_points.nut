// The components of integer points have 32 bits, and wrap.
let { IPoint2, IPoint3, IPoint4 } = require("dagor.math")

println(IPoint2(0x7FFFFFFF, 16777217) + IPoint2(1, 2)) // expect: IPoint2(-2147483648, 16777219)
println(-IPoint3(0, 4.9, -0x80000000)) // expect: IPoint3(0, -4, -2147483648)
println(IPoint4(1, 2, 3, 4) - IPoint4(4, 3, 2, 1)) // expect: IPoint4(-3, -1, 1, 3)
