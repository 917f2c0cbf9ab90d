class Unit {
  static side = "red"
  hp = 10
  function heal() {}
}
let hurt = Unit()
hurt.hp = 3
let ofClass = { ...Unit }
let ofInstance = { ...hurt }
println(ofClass.hp, ofInstance.hp, ofInstance.side, typeof ofInstance.heal) // expect: 10 3 red function

class Squares {
  function _nexti(last) { return last == null ? 1 : last < 3 ? last + 1 : null }
  function _get(side) { return side * side }
}
let squares = { ...Squares() }
println(squares.len(), squares[3]) // expect: 3 9
