let units = {}
let weak = []
function spawn(id) {
  units[id] <- { id }
  weak.append(units[id].weakref())
}
for (local id = 0; id < 300; id++)
  spawn(id)
function remove(id) {
  units.rawdelete(id)
  return weak.len()
}
local late = 0
for (local id = 0; id < 300; id += 30) {
  remove(id)
  late += weak[id] == null ? 0 : 1
}
println(late, weak.filter(@(unit) unit != null).len()) // expect: 0 290
