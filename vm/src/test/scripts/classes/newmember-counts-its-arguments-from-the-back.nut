class Tower {}
class Wall {}

println(Tower.newmember("range", 3) == Tower, Tower.newmember("cost", 9, true) == Tower) // expect: true true
try Tower.newmember("height", 1, null, true) catch (error) println(error) // expect: new member only works with classes
println("height" in Tower) // expect: false

println(Tower.newmember("ignored", Wall, "height", 2) == Wall) // expect: true
println("height" in Tower, Wall.height) // expect: false 2

let tower = Tower()
tower.range = 4
try tower.cost = 1 catch (_) println("cost is static") // expect: cost is static
