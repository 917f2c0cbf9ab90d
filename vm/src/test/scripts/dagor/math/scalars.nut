// cvt maps a range to another and stops at its ends; norm_s_ang takes whole turns off an angle.
let { cvt, norm_s_ang } = require("dagor.math")

println(" ".join([-1, 2.5, 11].map(@(value) cvt(value, 0, 10, 100, 200)))) // expect: 100 125 200
println(" ".join([-1, 2.5, 11].map(@(value) cvt(value, 10, 0, 100, 200)))) // expect: 200 175 100
println(" ".join([4, 5, 6].map(@(value) cvt(value, 5, 5, 100, 200)))) // expect: 100 100 200
println(" ".join([1, 4, -4, 20].map(@(angle) norm_s_ang(angle)))) // expect: 1 -2.28319 2.28319 1.15044
