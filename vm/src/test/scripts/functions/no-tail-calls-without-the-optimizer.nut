from "debug" import getstackinfos
let caller = @() getstackinfos(2).func
function optimized() { return caller() }
#disable-optimizer
function plain() { return caller() }
println(optimized(), plain()) // expect: __main__ plain
