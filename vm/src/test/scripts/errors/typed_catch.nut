class Missing {}
class Denied(Missing) {}
function attempt(thrown) {
  try { throw thrown }
  catch (Denied _) { return "denied" }
  catch (Missing _) { return "missing" }
}
println(attempt(Denied()), attempt(Missing())) // expect: denied missing
try { attempt(3) } catch (e) { println("passed on", e) } // expect: passed on 3
