local owner = { name = "owner" }
let ask = function() { return this?.name }.bindenv(owner)
println(ask()) // expect: owner
owner = null
println(ask()) // expect: null
