// The error lists the values that were skipped too, and the block keeps what came before it.
import "DataBlock" as DataBlock

let b = DataBlock()
try {
  b.loadFromText("good:i=1\nbad:p2=7\ninner{\n  odd:z=1\n}")
} catch (error) {
  println(error.strip())
}
println(b.paramCount(), b.blockCount())

// expect: Failed to load BLK
// expect: [F] BLK invalid bad (type point2) value in line 2 of '': '7'
// expect: [F] BLK error '',4: unknown type:
// expect:
// expect:   odd:z=1
// expect: 1 1
