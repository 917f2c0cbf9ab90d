// Press F5 to debug this. It stops at the red dot; from there
// F10 steps a line, and Continue (F5) goes on. Ctrl+F5 just runs it.
let birds = [
  { name = "nuthatch", grams = 22 }
  { name = "wren", grams = 9 }
  { name = "jay", grams = 165 }
]

local total = 0
foreach (index, bird in birds) {
  println($"{index + 1}. The {bird.name} weighs {bird.grams} g.")
  total += bird.grams // stop here
}

let small = birds.filter(@(bird) bird.grams < 50).map(@(bird) bird.name)
println($"Together: {total} g. The small ones: {", ".join(small)}.")
