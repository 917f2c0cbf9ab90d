let slots = { a = 1 }.rawset("b", 2)
println(slots.rawget("b"), slots.rawin("len"), slots.hasindex("a"), slots.hasvalue(2.0))
// expect: 2 false true true
println(slots.rawdelete("a"), slots.rawdelete("a"), slots.len()) // expect: 1 null 1
try slots.rawget("len") catch (error) println(error) // expect: the index doesn't exist
