// The errors are worded as the engine's.
let { Point2, Point3, Color4, Quat, TMatrix, E3DCOLOR, CatmullRomSplineBuilder2D, qinterp } = require("dagor.math")
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

println(attempt(@() Point3(1, 2))) // expect: Invalid arguments count: 2 provided, 0, 1 or 3 expected
println(attempt(@() Point3(1, "2", 3)))
// expect: parameter 2 of '<unknown>' has an invalid type 'string' ; expected: 'integer|float'
println(attempt(@() Point3(Point2()))) // expect: Invalid type passed to copy ctor
println(attempt(@() Color4(1, 2))) // expect: Wrong ctor arguments count
println(attempt(@() E3DCOLOR(Color4()))) // expect: Invalid argument for copy ctor
println(attempt(@() Quat(Point3()))) // expect: Expected source TMatrix or Quat as argument
println(attempt(@() TMatrix(Quat()))) // expect: Expected source matrix to copy from as argument
println(attempt(@() Point2() - Point3())) // expect: Wrong argument type, expected 'Point2', got 'Point3'
println(attempt(@() TMatrix() * Point2())) // expect: Invalid multiplier type
println(attempt(@() Point2.length.call(Point3()))) // expect: wrong type (Point2 expected, got Point3)
println(attempt(@() Point2().__setstate([1, 2, 3])))
// expect: raw_float_setstate: invalid data size = 12 bytes, expected 8
println(attempt(@() qinterp(Quat(), null, 0))) // expect: Wrong argument type, expected 'Quat', got 'null'
println(attempt(@() CatmullRomSplineBuilder2D().build([1, 2, 3]))) // expect: At least 2 points are required
