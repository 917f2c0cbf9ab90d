// Each step is rounded to a float, in the engine's order.
let { Point3, TMatrix, Quat } = require("dagor.math")
let { format } = require("string")
let exact = @(value) " ".join(value.__getstate().map(@(number) format("%.9g", number)))

println(Point3(1e8, 1, -1e8) * Point3(1, 1, 1)) // expect: 0
let point = Point3(0.1, 0.7, 1.3)
point.normalize()
println(exact(point)) // expect: 0.0675737411 0.473016173 0.87845856
let matrix = TMatrix()
matrix.__setstate([1e8, 0, 0, -1e8, 1, 0, 0, 0, 1, 1, 0, 0])
let shift = TMatrix()
shift[3] = Point3(1, 1, 0)
println(matrix * shift[3]) // expect: Point3(1, 1, 0)
println((matrix * shift)[3]) // expect: Point3(0, 1, 0)
println(exact(Quat(0.1, 0.2, 0.3, 0.9) * Quat(0.7, -0.3, 0.1, 0.6)))
// expect: 0.799999952 0.0500000007 0.100000009 0.5
