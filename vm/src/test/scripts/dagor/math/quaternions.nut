// Quaternions convert to and from matrices, join two directions, and interpolate.
let { Point3, Quat, make_tm_quat, make_tm_axis, quat_rotation_arc, qinterp } = require("dagor.math")

let third = Quat(0.5, -0.5, 0.5, 0.5)
println(third * Point3(1, 2, 3)) // expect: Point3(-2, -3, 1)
println(make_tm_quat(third)) // expect: TMatrix([0, 0, 1] [-1, 0, 0] [0, -1, 0] [0, 0, 0])
println(Quat(make_tm_quat(third))) // expect: Quat(0.5, -0.5, 0.5, 0.5)
println(make_tm_quat(Quat(0, 0, 0, 0)).isEqual(make_tm_axis(Point3(), 1))) // expect: true
println(quat_rotation_arc(Point3(2, 0, 0), Point3(0, 5, 0))) // expect: Quat(0, 0, 0.707107, 0.707107)
println(quat_rotation_arc(Point3(0, 3, 4), Point3(0, -3, -4))) // expect: Quat(0, -0.8, 0.6, 0)
println(qinterp(Quat(), third, 0.25)) // expect: Quat(0.149429, -0.149429, 0.149429, 0.965926)
println(qinterp(Quat(), -third, 0.25)) // expect: Quat(0.149429, -0.149429, 0.149429, 0.965926)
println(qinterp(third, -third, 0.25)) // expect: Quat(-0.5, 0.5, -0.5, -0.5)
