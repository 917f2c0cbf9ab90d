// A subclass of Watched can be constructed, but it is no observable.
from "frp" import Watched, Computed
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

class Health(Watched) { most = 100 }
let health = Health(1)
println(health.most) // expect: 100
println(attempt(@() health.set(2))) // expect: Wrong argument type, expected 'ScriptValueObservable', got 'ScriptValueObservable'
println(attempt(@() health.subscribe(@(_) null))) // expect: Wrong argument type, expected 'ScriptValueObservable', got 'ScriptValueObservable'
println(attempt(@() Computed(@() health.most))) // expect: Computed must have at least one source observable
