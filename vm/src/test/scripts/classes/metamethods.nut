class Money {
  cents = 0
  constructor(cents) { this.cents = cents }
  function _add(other) { return this.getclass()(this.cents + other.cents) }
  function _cmp(other) { return this.cents <=> other.cents }
  function _tostring() { return $"{this.cents}c" }
  function _typeof() { return "money" }
  function _call(_, times) { return this.cents * times }
}
println(Money(1) + Money(2), Money(1) < Money(2), typeof Money(0), Money(7)(3)) // expect: 3c true money 21
