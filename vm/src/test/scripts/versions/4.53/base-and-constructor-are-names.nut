class Shape {
  base = 0
  constructor = function(base) { this.base = base }
}
class Square(Shape) {
  constructor(side) { Shape.constructor.call(this, side) }
}
let constructor = Square
let { base } = constructor(3)
let made = { base constructor ["by"] = "hand" }
println(made.base, made.constructor == Square, made.by) // expect: 3 true hand
