class Unit { hp = 1 }
let unit = Unit()
Unit.heal <- function() { return "methods may be added" }
println(unit.heal()) // expect: methods may be added
try { Unit.mana <- 0 } catch (e) { println(e) } // expect: trying to modify a class that has already been instantiated, inherited or is locked manually
