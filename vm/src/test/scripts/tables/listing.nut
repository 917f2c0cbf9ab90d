let slots = { b = 2, a = 1 }
println(",".join(slots.keys().sort()), ",".join(slots.values().sort())) // expect: a,b 1,2
println(",".join(slots.topairs().map(@(pair) "=".join(pair)).sort())) // expect: a=1,b=2
