// foreach visits blocks and then parameters, and refuses a name that occurs twice.
import "DataBlock" as DataBlock

let b = DataBlock()
b.loadFromText("x:i=1; left{} y:t=two; right{}")
foreach (name, value in b)
  println(name, typeof value)
b.left <- 3
try {
  foreach (_value in b) {}
} catch (error) {
  println(error)
}

// expect: left DataBlock
// expect: right DataBlock
// expect: x integer
// expect: y string
// expect: Can't use foreach with datablock, it contains non-unique name 'left'
