from "debug" import setdebughook
setdebughook(function(event, source, line, name) {
  if (event == 'x')
    println($"ended: [{source}] {line} [{name}]")
})
println("last line") // expect: last line
// expect: ended: [] -1 []
