print("a", 1, null); println() // expect: a 1 null
println(1.5, true, "x") // expect: 1.5 true x
println("cut" + (0).tochar() + "off", "next") // expect: cut next
