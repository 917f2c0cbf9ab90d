println("nuthatch".slice(3), "nuthatch".slice(-5, -2), "nut".slice(2, 1).len()) // expect: hatch hat 0
println("Nut-я".toupper(), "NUT".tolower(1), "nut".toupper(0, -2)) // expect: NUT-я Nut Nut
try "nut".toupper(2, 1) catch (error) println(error) // expect: wrong indexes
try "nut".toupper(0, 4) catch (error) println(error) // expect: slice out of range
