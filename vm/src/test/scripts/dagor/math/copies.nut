// Assignment shares an instance; clone and the constructor copy it. isEqual compares by value.
let math = require("dagor.math")

foreach (name in ["Point2", "IPoint3", "DPoint3", "Color4", "Quat", "TMatrix", "E3DCOLOR"]) {
  let original = math[name]()
  original.__setstate(original.__getstate().map(@(_, index) (index + 1) << 24))
  let cloned = clone original
  let copy = math[name](original)
  let wereEqual = cloned.isEqual(original) && copy.isEqual(original)
  original.__setstate(math[name]().__getstate())
  println($"{typeof cloned} {wereEqual} {cloned == copy} {cloned.isEqual(copy)} {cloned.isEqual(original)}")
}
println(math.Point2(0.0, 1).isEqual(-math.Point2(0.0, -1)))
println(math.Point3().isEqual(math.Color3()))
// expect: Point2 true false true false
// expect: IPoint3 true false true false
// expect: DPoint3 true false true false
// expect: Color4 true false true false
// expect: Quat true false true false
// expect: TMatrix true false true false
// expect: E3DCOLOR true false true false
// expect: true
// expect: false
