// Reading a column gives a copy of it, so only setting the column changes the matrix.
let { TMatrix, Point3 } = require("dagor.math")
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

let matrix = TMatrix()
matrix[0].x = 9
println(matrix) // expect: TMatrix([1, 0, 0] [0, 1, 0] [0, 0, 1] [0, 0, 0])
let column = Point3(0.1, 2, 3)
matrix[1] = column
column.y = 7
matrix.setcol(3, 0.1, 5, 6)
println(matrix) // expect: TMatrix([1, 0, 0] [0.100000001, 2, 3] [0, 0, 1] [0.1, 5, 6])
println(matrix.getcol(3.5)) // expect: Point3(0.1, 5, 6)
println(attempt(@() matrix[4])) // expect: the index '4' (type='integer') does not exist
println(attempt(@() matrix.getcol(-1))) // expect: null
println(attempt(function() { matrix[0] = 1 }))
// expect: Error in '_set' metamethod: Wrong argument type, expected 'Point3', got 'integer'
