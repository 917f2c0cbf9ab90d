// Every copy is deep.
import "DataBlock" as DataBlock

let original = DataBlock()
original.loadFromText("speed:r=2.5; engine{ power:i=90; }")
let copies = [DataBlock(original), clone original, DataBlock()]
copies[2].setFrom(original)
println(copies.findindex(@(copy) !copy.isEqual(original)))
original.engine.power = 100
foreach (copy in copies)
  println(copy.engine.power, copy.isEqual(original))
copies[0].setParamsFrom(original.engine)
copies[0].setParamFrom("pace", original, 0)
print(copies[0].formatAsString(-1))

// expect: null
// expect: 90 false
// expect: 90 false
// expect: 90 false
// expect: power:i=100
// expect: pace:r=2.5
// expect: engine{power:i=90;}
