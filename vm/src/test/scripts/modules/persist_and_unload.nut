let { on_module_unload } = require("modules")
let state = persist("state", @() { made = 1 })
println(persist("state", @() { made = 2 }) == state) // expect: true
on_module_unload(@(closing) println("closing", closing)) // expect: closing true
