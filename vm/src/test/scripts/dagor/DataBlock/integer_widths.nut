// Assigning widens a parameter for good; setInt chooses the width anew.
import "DataBlock" as DataBlock

let b = DataBlock()
b.n = 1
b.n = 1 << 40
b.n = 2
print(b.formatAsString())
b.setInt("n", 3)
b.setInt64("wide", 4)
b.wide = "ignored"
print(b.formatAsString())

// expect: n:i64=2
// expect: n:i=3
// expect: wide:i64=4
