// Instances are written and read through their classes' own methods.
from "iostream" import blob
class Link {
  next = null
  function __getstate() { return [this.next] }
  function __setstate(state, classes) { this.next = state[0] ?? classes.len() }
}
let first = Link()
first.next = Link()
let bytes = blob()
bytes.writeobject({ first }, { Link })
bytes.seek(0)
println(bytes.readobject({ Link }).first.next.next, bytes.eos()) // expect: 1 1
bytes.seek(0)
try bytes.readobject({}) catch (error) println(error) // expect: Class not found in available classes during deserialization
try bytes.writeobject(first) catch (error) println(error) // expect: Unsupported class for serialization
