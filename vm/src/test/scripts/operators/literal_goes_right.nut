local name = "Ida"
println(1 + name, name - 1, 1.5 + name) // expect: Ida1 Ida-1 1.5Ida
