println("{1} {0} {2} {}".subst("a", "b")) // expect: b a {2} {}
println("{name}: {0}".subst({ other = 1 }.len(), { name = "first" }, { name = "second" })) // expect: first: 1
println("{{0}} {0} {".subst("{0}")) // expect: {{0}} {0} {
println("{a{b}} {{b}}".subst({ ["a{b}"] = 1, b = 2 })) // expect: 1 {2}
