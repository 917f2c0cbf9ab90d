// A blob's elements are unsigned bytes, and a clone has its own.
from "iostream" import blob
let bytes = blob(2)
bytes[0] = -1
let copy = clone bytes
copy[1] = 0x101
foreach (index, byte in bytes)
  println(index, byte, copy[index])
try bytes[2] = 0 catch (error) println(error)
// expect: 0 255 255
// expect: 1 0 1
// expect: Error in '_set' metamethod: index out of range
