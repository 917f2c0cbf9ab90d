class Shape {
  function area() { return 1 }
}
class Triangle(Shape) {
  base = 4
  function scaled(base) { return base * this.base }
  function area() {
    local sum = 0
    foreach (base in [10, 20])
      sum += base
    {
      let { base } = this
      sum += base
    }
    try { throw 100 } catch (base) { sum += base }
    return sum + base.area()
  }
}
println(Triangle().scaled(2), Triangle().area()) // expect: 8 135
