from "debug" import getlocals, getstackinfos
function inspect(size) {
  let infos = getstackinfos(1)
  println(infos.func, infos.line, infos.locals.size, getstackinfos(0).src, getstackinfos(99))
// expect: inspect 4 3 NATIVE null
  println(",".join(getlocals().keys().sort()), "this" in getlocals(1, true), getlocals(-1).len())
// expect: infos,size true 0
}
inspect(3)
