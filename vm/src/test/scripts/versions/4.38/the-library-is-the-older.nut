from "debug" import getbuildinfo
from "datetime" import clock

println(getbuildinfo().version, "docstring_registry_slots" in getbuildinfo()) // expect: 4.38.0 false
println("reset_static_memos" in require("modules"), "get_const_eval_pos" in require("debug")) // expect: true false
println("".strip.getfuncinfos().pure, freeze.getfuncinfos().pure, clock.getfuncinfos().pure) // expect: false false true
println(require_optional("deep"), print?.getarity, []?.sort_reversed) // expect: null null null

let list = [2, 1]
list.sortby(@(n) n)
// error: the index 'sortby' (type='string') does not exist
// error: `array.sortby` needs Quirrel 4.53, and .sqconfig states 4.38
