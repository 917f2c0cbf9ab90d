// A field converts any number to its own type, and refuses all else.
let { Point2, IPoint2 } = require("dagor.math")
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

let point = Point2()
point.x = 3
point.y += 0.5
println($"{point} {type(point.x)}") // expect: Point2(3, 0.5) float
let cell = IPoint2()
cell.x = -7.9
cell.y = 0x100000002
println(cell) // expect: IPoint2(-7, 2)
println(attempt(function() { point.x = "3" })) // expect: type mismatch in native field assignment
println(attempt(function() { point.z = 1 })) // expect: the index 'z' (type='string') does not exist
println(point?.z) // expect: null
