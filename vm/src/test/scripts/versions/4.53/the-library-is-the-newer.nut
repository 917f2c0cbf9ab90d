from "debug" import doc, getbuildinfo, get_function_decl_string
from "datetime" import clock
from "math" import floor

println(getbuildinfo().version, "docstring_registry_slots" in getbuildinfo()) // expect: 4.53.0 true
println("reset_static_memos" in require("modules"), {}?.getfuncinfos) // expect: false null
println("".strip.getfuncinfos().pure, freeze.getfuncinfos().pure, clock.getfuncinfos().pure) // expect: true true false
println(get_function_decl_string(floor).endswith(": float")) // expect: true
let table = {}
try doc(table) catch (error) println(error.contains("invalid type")) // expect: true
