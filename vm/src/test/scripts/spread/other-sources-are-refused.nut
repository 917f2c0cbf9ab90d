function attempt(make) {
  try { make() } catch (error) { println(error) }
}
attempt(@() [...{}]) // expect: only an array can be spread into an array, got table
attempt(@() [..."text"]) // expect: only an array can be spread into an array, got string
attempt(@() { ...[1] }) // expect: only a table, a class or an instance can be spread into a table, got array
