// Freezing guards the fields, but not against the methods.
let { Point2, TMatrix } = require("dagor.math")
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

let point = freeze(Point2(0, 5))
println(attempt(function() { point.x = 1 })) // expect: trying to modify immutable 'instance'
println(point + point) // expect: Point2(0, 10)
point.normalize()
println(point) // expect: Point2(0, 1)
let matrix = freeze(TMatrix())
println(attempt(function() { matrix[3] = matrix[0] })) // expect: trying to modify immutable 'instance'
