// What a resize has cut off does not come back.
from "iostream" import blob
let bytes = blob()
bytes.writestring("abcdef")
bytes.resize(4)
bytes.resize(6)
println(bytes.as_string().escape(), bytes.tell()) // expect: abcd\0\0 4
try bytes.resize(-1) catch (error) println(error) // expect: resize failed, cur size=6, requested=-1
