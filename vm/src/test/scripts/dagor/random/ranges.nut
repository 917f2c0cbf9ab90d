// rnd_int includes its end, and rnd_range does not. A range that runs backwards wraps.
let { rnd_int, rnd_range, rnd_bound } = require("dagor.random")

function drawn(draw) {
  let seen = {}
  for (local count = 0; count < 30; count++)
    seen[draw()] <- true
  return " ".join(seen.keys().sort())
}

println(drawn(@() rnd_int(1, 3))) // expect: 1 2 3
println(drawn(@() rnd_range(1, 3.9))) // expect: 1 2
println(drawn(@() rnd_bound(0))) // expect: 0
println(rnd_range(5, 1)) // expect: -196774408
