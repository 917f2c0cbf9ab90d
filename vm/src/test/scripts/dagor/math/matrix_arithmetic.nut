// Matrices transform points, compose and invert.
let { TMatrix, Point3 } = require("dagor.math")

let matrix = TMatrix()
matrix.__setstate([0, 2, 0, -1, 1, 0, 1, 0, 4, 10, 20, 30])
println(matrix * Point3(1, 2, 3)) // expect: Point3(11, 24, 42)
println(matrix * matrix) // expect: TMatrix([-2, 2, 0] [-1, -1, 0] [4, 2, 16] [20, 60, 150])
println(matrix % matrix) // expect: TMatrix([-2, 2, 0] [-1, -1, 0] [4, 2, 16] [0, 0, 0])
println(matrix * 2 - -TMatrix() + TMatrix()) // expect: TMatrix([2, 4, 0] [-2, 4, 0] [2, 0, 10] [20, 40, 60])
println(matrix.inverse()) // expect: TMatrix([0.5, -1, 0] [0.5, 0, -0] [-0.125, 0.25, 0.25] [-11.25, 2.5, -7.5])
println((matrix.inverse() * matrix).isEqual(TMatrix())) // expect: true
matrix.orthonormalize()
println(matrix) // expect: TMatrix([0, 1, 0] [-1, 0, 0] [0, -0, 1] [10, 20, 30])
