// Without a language, the last form is taken. A placeholder right after its twin or after a brace is missed.
from "dagor.localize" import loc, getLocTextForLang

println(loc("key"), loc("key", "{who} has {n} {n=egg/eggs}", { who = "Ann", n = 1 }))
println(loc("{x}{x}{x} {{x} {y}", { x = 0.5 }))
println(getLocTextForLang("{x}", "German", { x = 1 }))
try {
  loc("key", 5)
} catch (error) {
  println(error)
}

// expect: key Ann has 1 eggs
// expect: 0.5{x}0.5 {{x} {y}
// expect: {x}
// expect: Unexpected argument #3 type 4000002 for loc(key)
