// sq shifts the arguments of such a callback, and then pops its caller's stack.
let wide = @(value, index, all, extra = "default") value
try { [1].map(wide) } catch (e) { println(e) } // expect: the callback has 4 parameters, counting defaults and ..., but this method passes only 3
try { ({ a = 1 }).each(@(a, b, c, ...) a) } catch (e) { println(e) } // expect: the callback has 4 parameters, counting defaults and ..., but this method passes only 3
println([].map(wide).len(), [1, 2].reduce(wide)) // expect: 0 1
