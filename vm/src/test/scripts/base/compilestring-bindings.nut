let bindings = { limit = 3 }
println(compilestring("return limit + 1", "sum", bindings)()) // expect: 4
println("println" in bindings) // expect: true
println(compilestring("return 1").getfuncinfos().src) // expect: unnamedbuffer
try compilestring("return limit") catch (error) println(error) // expect: ERROR: Unknown variable [limit]
try compilestring("return type(1)", "bare", null) catch (error) println(error)
// expect: ERROR: Unknown variable [type]
