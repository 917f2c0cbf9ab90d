// Nothing runs after exit, and no try catches it.
from "dagor.system" import exit
from "modules" import on_module_unload
async function task() { println("never") }
task()
on_module_unload(@() println("never"))
println("leaving") // expect: leaving
try [1].each(@(_) exit(3)) catch (_error) println("never")
