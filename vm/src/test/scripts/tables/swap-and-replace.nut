let slots = { a = 1, b = 2 }.swap("a", "b")
println(slots.a, slots.b, slots.replace_with(slots).len(), slots.replace_with({ c = 3 }).len()) // expect: 2 1 2 1
try slots.swap("c", "d") catch (error) println(error) // expect: the index doesn't exist
