println("42px".tointeger(), "ff".tointeger(16), "2.9e1".tointeger(), " 1.5x".tofloat()) // expect: 42 255 29 1.5
try "px".tointeger() catch (error) println(error) // expect: cannot convert the string to integer
println((2.9).tointeger(), true.tofloat(), (65 + 256).tochar(), (-1).tochar()[0]) // expect: 2 1 A -1
