// Instances of several classes behind one call, constructors, base calls and a metamethod.
from "../measure.nut" import measure

class Money {
  cents = 0
  constructor(cents) { this.cents = cents }
  function _add(other) { return this.getclass()(this.cents + other.cents) }
}

class Unit {
  health = 100
  armour = 1
  function hit(damage) { this.health -= damage / this.armour }
  function bounty() { return Money(this.health & 15) }
}

class Tank(Unit) {
  armour = 4
  function hit(damage) { base.hit(damage - 1) }
}

class Medic(Unit) {
  healed = 0
  function hit(_damage) { this.healed++ }
}

measure("methods", function() {
  let units = array(90).map(@(_, index) [Unit, Tank, Medic][index % 3]())
  local purse = Money(0)
  for (local round = 0; round < 10000; round++) {
    foreach (unit in units)
      unit.hit(round % 20)
    for (local i = 0; i < 10; i++)
      purse += units[i].bounty()
  }
  return purse.cents
})
