class Animal {
  legs = 4
  constructor(legs) { this.legs = legs }
  function describe() { return $"{this.legs} legs" }
}
class Bird(Animal) {
  constructor() { base.constructor(2) }
  function describe() { return $"{base.describe()} and wings" }
}
println(Bird().describe(), Bird() instanceof Animal, Animal(6) instanceof Bird) // expect: 2 legs and wings true false
