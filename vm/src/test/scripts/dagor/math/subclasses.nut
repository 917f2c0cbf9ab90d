// An instance of a subclass has the fields and the lengths, but no operator takes it.
let { Point3 } = require("dagor.math")
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

class Waypoint(Point3) {
  name = ""
  constructor(name, height) {
    base.constructor(3, height, 0)
    this.name = name
  }
}

let top = clone Waypoint("top", 4)
println($"{top.name} {top.y} {top.length()} {typeof top}") // expect: top 4 5 Point3
println(attempt(@() Point3() + top)) // expect: Wrong argument type, expected 'Point3', got 'Point3'
println(attempt(@() top * 2)) // expect: Wrong argument type, expected 'Point3', got 'Point3'
println(Point3(3, 4, 0).isEqual(top)) // expect: false
