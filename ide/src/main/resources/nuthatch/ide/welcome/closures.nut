// `seeds` outlives makeCache, because the two functions that it
// returns keep it as a free variable. They share it.
function makeCache(place) {
  local seeds = 0

  function hide(count) {
    seeds += count
  }

  function describe() {
    return $"{seeds} seeds in the {place}"
  }

  return { hide, describe }
}

let oak = makeCache("oak")
let wall = makeCache("wall")

oak.hide(3)
oak.hide(4)
wall.hide(1)

println(oak.describe())
println(wall.describe())
