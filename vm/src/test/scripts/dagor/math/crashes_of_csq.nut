// Where csq aborts or reads memory that nothing has set, there is an error, and the instance stays as it was.
let { Point2, TMatrix, E3DCOLOR, CatmullRomSplineBuilder2D } = require("dagor.math")
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

let point = Point2(1, 2)
println(attempt(@() point.__setstate([5, "6"]))) // expect: wrong type (float expected, got string)
println(point) // expect: Point2(1, 2)
println(attempt(@() Point2(point, 1))) // expect: All components must be numbers
println(attempt(@() Point2.constructor.call({}))) // expect: wrong type (Point2 expected, got table)
println(attempt(@() (TMatrix() * 0).inverse())) // expect: cannot invert a singular matrix
println(attempt(@() TMatrix().setcol(0, 1, 2))) // expect: Invalid arguments count: 3 provided, 2 or 4 expected
println(attempt(function() { E3DCOLOR().r = null }))
// expect: Error in '_set' metamethod: wrong type (integer expected, got null)
