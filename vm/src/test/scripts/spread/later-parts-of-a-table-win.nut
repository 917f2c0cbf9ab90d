let defaults = { hp = 10, speed = 2 }
let name = "scout"
let scout = { name ...defaults, speed = 5 }
let reset = { speed = 5, ...defaults, ...null }
println(scout.name, scout.hp, scout.speed, reset.speed) // expect: scout 10 5 2

let copy = { ...defaults }
copy.hp = 0
println(defaults.hp) // expect: 10
