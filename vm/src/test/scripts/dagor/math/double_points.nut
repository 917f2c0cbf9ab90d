// A DPoint3 keeps more digits than its fields show, until a field is set.
let { DPoint3 } = require("dagor.math")

let point = DPoint3(1, 1, 1)
point.normalize()
println(point) // expect: DPoint3(0.57735, 0.57735, 0.57735)
println(point.isEqual(clone point)) // expect: true
println(point.isEqual(DPoint3(point.x, point.y, point.z))) // expect: false
point.y = 2
println(" ".join(point.__getstate())) // expect: 1167078173 1071806887 0 1073741824 1167078173 1071806887
println(DPoint3(3e30, 4e30, 0).length()) // expect: 5e+30
