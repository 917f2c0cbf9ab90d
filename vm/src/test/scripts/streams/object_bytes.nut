// writeobject gives the same bytes as Quirrel's own, in the shortest form of each value.
from "iostream" import blob
from "string" import format
function show(...) {
  let bytes = blob()
  bytes.writeobject(vargv)
  println("".join(array(bytes.len()).map(@(_, index) format("%02x", bytes[index]))))
}
show(null, true, -1, 2, 3, -128, 128, -32769, 1 << 31) // expect: ea5109011120232403248025800026ff7fffff270000008000000000fa
show(-0.0, 0.5, 1.25) // expect: ea51033233360000a03ffa
show("", "ab", "c", "ab", { c = [] }) // expect: ea5105404102616241016344006101440150fa
