// Points and matrices are stored by value. A color is a Color4 in a slot, and an E3DCOLOR for the typed methods.
import "DataBlock" as DataBlock
from "dagor.math" import Point3, IPoint2, IPoint4, TMatrix, Color4, E3DCOLOR

let b = DataBlock()
let place = Point3(1, 2.5, 3)
b.place = place
place.x = 9
b.cell = IPoint2(1, 2)
b.cell = IPoint2(3, 4)
b.tint = Color4(0.5, 2, -0.5, 1)
b.setE3dcolor("ink", E3DCOLOR(250, 2, 3, 200))
b.setIPoint4("box", IPoint4(1, -2, 3, 4))
b.setTm("pose", TMatrix())
print(b.formatAsString())
println(b.place.x, typeof b.tint, b.tint.g, b.getE3dcolor("ink", E3DCOLOR(0, 0, 0, 0)).r, b.box.y, b.pose[1].y)
try {
  b.setPoint2("place", place)
} catch (error) {
  println(error)
}

// expect: place:p3=1, 2.5, 3
// expect: cell:ip2=1, 2
// expect: cell:ip2=3, 4
// expect: tint:c=128, 255, 0, 255
// expect: ink:c=250, 2, 3, 200
// expect: box:ip4=1, -2, 3, 4
// expect: pose:m=[[1, 0, 0] [0, 1, 0] [0, 0, 1] [0, 0, 0]]
// expect: 1 Color4 1 250 -2 1
// expect: Wrong argument type, expected 'Point2', got 'Point3'
