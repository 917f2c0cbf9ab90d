local missing = null
let unit = { hp = 0 }
println(missing?.a.b(), missing?[0], unit?.mana ?? "none", unit.hp ?? "none", missing?()) // expect: null null none 0 null
