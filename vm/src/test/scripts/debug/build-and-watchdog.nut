from "debug" import *
let info = getbuildinfo()
println(info.version, info.intsize, info.floatsize) // expect: 4.38.0 8 4
println(set_script_watchdog_timeout_msec(50), set_script_watchdog_timeout_msec(-1), set_script_watchdog_timeout_msec(0))
// expect: 0 50 0
