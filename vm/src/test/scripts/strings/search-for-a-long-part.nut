let run = @(count) "".join(array(count, "ab"))
let part = run(40) + "c"
let text = run(100) + "c" + run(39) + "c" + part
println(text.indexof(part), text.indexof(part, 121), text.split(part).len(), text.replace(part, "").len())
// expect: 120 280 3 199
