let owner = {}
let holder = {}
function share() {
  owner.strong <- { name = "kept" }
  holder.weak <- owner.strong.weakref()
}
share()
println(holder.weak != null) // expect: true
owner.strong = null
println(holder.weak) // expect: null
