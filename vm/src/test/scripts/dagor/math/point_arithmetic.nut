// Points of every size add, subtract, negate and scale. Two of them multiply to their dot product.
let { Point2, Point3, Point4 } = require("dagor.math")

println(Point2(1, 2) + Point2(0.5, 8)) // expect: Point2(1.5, 10)
println(Point3(1, 2, 3) - Point3(3, 2, 1)) // expect: Point3(-2, 0, 2)
println(-Point4(1, 0, -3, 4)) // expect: Point4(-1, -0, 3, -4)
println(Point3(1, 2, 3) * 1.5) // expect: Point3(1.5, 3, 4.5)
println(Point4(1, 2, 3, 4) * Point4(5, 6, 7, 8)) // expect: 70
println(Point3(1, 2, 3) % Point3(-2, 0, 5)) // expect: Point3(10, -11, 4)
println(Point4(1, 2, 3, 9) % Point4(-2, 0, 5, 9)) // expect: Point4(10, -11, 4, 0)
println(Point2(5, 12).length()) // expect: 13
println(Point4(1, 1, 2, 3).lengthSq()) // expect: 15
