// Colors multiply channel by channel.
let { Color3, Color4 } = require("dagor.math")

println(Color3(1, 0.5, 0.25) * Color3(0.5, 0.5, 2)) // expect: Color3(0.5, 0.25, 0.5)
println(Color4(1, 0, 0.5) * 0.5 + Color4(0, 1, 0, 0.25)) // expect: Color4(0.5, 1, 0.25, 0.75)
let color = Color3()
color.set(1, 2, 3)
println(color - Color3(1, 1, 1)) // expect: Color3(0, 1, 2)
