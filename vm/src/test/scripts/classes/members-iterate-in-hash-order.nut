function show(object) {
  let names = []
  foreach (name, _ in object)
    names.append(name)
  println(" ".join(names))
}
class Unit {
  hp = 1
  armour = 2
  function move() {}
  function _tostring() { return "unit" }
}
class Tank(Unit) {
  shells = 3
  static crew = 4
}
show(Unit) // expect: armour move hp
show(Tank()) // expect: crew shells armour move hp
