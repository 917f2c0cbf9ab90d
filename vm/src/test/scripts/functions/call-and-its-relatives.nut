function sum(a, b) { return this.start + a + b }
let from10 = { start = 10 }
println(sum.call(from10, 1, 2), sum.pcall(from10, 1, 2), sum.acall([from10, 1, 2]), sum.pacall([from10, 1, 2]))
// expect: 13 13 13 13
println(sum.bindenv(from10)(3, 4)) // expect: 17
println(resume (function(n) { yield n }).call(null, "generator")) // expect: generator
