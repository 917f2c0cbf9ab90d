// A cycle, a function and a failing __getstate each end writeobject with an error.
from "iostream" import blob
class Shy { function __getstate() { throw "no" } }
let ring = []
ring.append(ring)
foreach (value in [ring, [println], Shy()])
  try blob().writeobject(value, { Shy }) catch (error) println(error)
// expect: Maximum serialization depth exceeded
// expect: Unsupported object type for serialization
// expect: Failed to call __getstate method
