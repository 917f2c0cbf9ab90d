from "types" import String
class Unit {
  function _lock() { this.late <- @() "added in time" }
}
let unit = Unit()
println(unit.late()) // expect: added in time
let changes = [
  @() Unit.heal <- @() 1,
  @() Unit.rawset("late", @() 1),
  @() Unit.newmember("side", 1, true),
  @() Unit.__update({ heal = @() 1 }),
  @() require("types").String.shout <- @() 1
]
local refused = 0
foreach (change in changes)
  try { change() } catch (error) { refused += error.startswith("trying to modify a class") ? 1 : 0 }
println(refused, "shout" in String) // expect: 5 false
