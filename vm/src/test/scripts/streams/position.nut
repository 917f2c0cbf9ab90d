// A blob cannot be sought outside its bytes, and a short read uses up what is left.
from "iostream" import blob
let bytes = blob(3)
println(bytes.seek(4), bytes.seek(-1, 'e'), bytes.tell(), bytes.eos()) // expect: -1 0 2 null
try bytes.readn('i') catch (error) println(error, bytes.eos()) // expect: io error 1
try bytes.readblob(1) catch (error) println(error) // expect: no data left to read
bytes.seek(1)
println(bytes.readblob(100).len()) // expect: 2
