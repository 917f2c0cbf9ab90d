// A sub-block is always the same instance, and is found under its present name.
import "DataBlock" as DataBlock

let b = DataBlock()
let first = b.addBlock("wheel")
let second = b.addNewBlock("wheel")
println(b.wheel == first, b.addBlock("wheel") == first, (b % "wheel").len(), b.getBlockName())
first.changeBlockName("spare")
println(b.wheel == second, b.spare == first)
first.changeBlockName("wheel")
println(b.wheel == first, b.removeBlock("wheel"), b.blockCount(), b.getBlockByName("wheel"))
println(b.getBlockByNameEx("wheel").isEmpty())

// expect: true true 2 null
// expect: true true
// expect: true true 0 null
// expect: true
