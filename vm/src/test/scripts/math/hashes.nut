from "math" import hash, deep_hash
println(hash(null), hash(true), hash(-1), hash(1.5), hash("я"))
// expect: 590702050579580475 598318617642003847 8630965108249925139 5198612382843875976 895871492588034518
println(hash([1]) == hash([2]), deep_hash([1, { a = "b" }]), deep_hash([[1]], 2) == deep_hash([[2]], 2))
// expect: true 2492930405354262023 true
let cycle = []
println(deep_hash(cycle.append(cycle))) // expect: 5873518400796968133
try deep_hash([print]) catch (error) println(error) // expect: unsupported type for hashing
try deep_hash(1, 0) catch (error) println(error) // expect: hashing depth must be between 1 and 200
