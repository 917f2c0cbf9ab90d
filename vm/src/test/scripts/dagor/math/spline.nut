// An open spline stops at its ends, and a closed one repeats. A clone keeps the curve that it was given.
let { CatmullRomSplineBuilder2D } = require("dagor.math")

let spline = CatmullRomSplineBuilder2D()
println($"{spline.getTotalSplineLength()} {spline.getRawPoint(0.5)}") // expect: 0 Point2(0, 0)
spline.build([0, 0, 1, 0, 1, 9])
let open = clone spline
spline.build([0, 0, 1, 0, 1, 9], true, 0.25)
println($"{open.getTotalSplineLength()} {spline.getTotalSplineLength()}") // expect: 10.769 20.2028
println($"{open.getRawPoint(0.5)} {open.getMonotonicPoint(0.5)}") // expect: Point2(1, 0) Point2(1.07058, 3.61415)
println($"{open.getRawPoint(-1)} {open.getMonotonicPoint(2)}") // expect: Point2(0, 0) Point2(1, 9)
println($"{spline.getRawPoint(1.25)} {spline.getMonotonicPoint(-0.75)}")
// expect: Point2(0.791016, -0.632812) Point2(1.08409, 2.908)
println(spline.getRawNormal(0.25).isEqual(spline.getRawPoint(0.25))) // expect: true
