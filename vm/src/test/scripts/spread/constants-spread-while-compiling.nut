const SMALL = [1, 2]
const ALL = [...SMALL, ...null, 3]
const DEFAULTS = { hp = 10, speed = 2 }
const FAST = { speed = 1, ...DEFAULTS, speed = 5 }
println(",".join(ALL), FAST.hp, FAST.speed, FAST.is_frozen()) // expect: 1,2,3 10 5 true
