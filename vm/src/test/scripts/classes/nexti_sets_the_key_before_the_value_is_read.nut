from "debug" import seterrorhandler, getstackinfos
class Broken {
  function _nexti(previous) { return "missing" }
}
let thread = newthread(function() {
  seterrorhandler(@(error) println(error, getstackinfos(2).locals.key))
  let broken = Broken()
  foreach (key, value in broken) {}
})
try { thread.call() } catch (error) {} // expect: _nexti returned an invalid idx missing
