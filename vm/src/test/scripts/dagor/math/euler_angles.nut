// Euler angles go through the engine's own sine and cosine. Straight up or down there is no bank.
let { Point3, euler_to_quat, quat_to_euler, quat_to_matrix, matrix_to_euler, dir_to_quat, make_tm_axis } = require("dagor.math")
let { PI } = require("math")
let { format } = require("string")
let exact = @(value) " ".join(value.__getstate().map(@(number) format("%.9g", number)))

let quat = euler_to_quat(Point3(0.3, -0.6, 2.5))
println(exact(quat)) // expect: 0.882494271 -0.232278466 -0.227618337 0.339765429
println(exact(euler_to_quat(Point3(-7, 9.5, 3.3)))) // expect: -0.00736775249 0.931817114 -0.0871897191 0.352222323
println(quat_to_euler(quat)) // expect: Point3(0.3, -0.6, 2.5)
println(matrix_to_euler(quat_to_matrix(quat) * 3)) // expect: Point3(0.3, -0.6, 2.5)
println(quat_to_euler(euler_to_quat(Point3(0.5, PI / 2, 0.25)))) // expect: Point3(0.75, 1.5708, 0)
println(matrix_to_euler(make_tm_axis(Point3(0, 0, 1), -PI / 2))) // expect: Point3(-0, -1.5708, 0)
println(dir_to_quat(Point3(1, 2, 2)) * Point3(3, 0, 0)) // expect: Point3(1, 2, 2)
