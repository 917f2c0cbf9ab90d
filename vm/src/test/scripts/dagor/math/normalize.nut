// A point is normalized in place, and a quaternion into a copy. One of no length stays zero.
let { Point2, Point3, Quat } = require("dagor.math")

let point = Point3(0, 6, 8)
println(point.normalize()) // expect: null
println(point) // expect: Point3(0, 0.6, 0.8)
let zero = Point2()
zero.normalize()
println(zero) // expect: Point2(0, 0)
let quat = Quat(2, 2, 2, 2)
println($"{quat.normalize()} {quat}") // expect: Quat(0.5, 0.5, 0.5, 0.5) Quat(2, 2, 2, 2)
println(Quat(0, 0, 0, 0).normalize()) // expect: Quat(0, 0, 0, 0)
