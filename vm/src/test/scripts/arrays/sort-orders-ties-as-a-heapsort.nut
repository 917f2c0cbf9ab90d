let words = ["bb", "c", "aa", "a", "dd", "b", "cc"]
println(" ".join(words.sort(@(a, b) a.len() <=> b.len()))) // expect: a b c dd aa cc bb
println(" ".join([1, 1.0, 0, 1, 0.0].sort().map(@(n) typeof n))) // expect: float integer integer float integer
let pairs = []
let letters = ["d", "a", "c", "b"].sort(function(a, b) {
  pairs.append($"{a}{b}")
  return a <=> b
})
println(" ".join(pairs)) // expect: cb ac dc dd bc bc ba ab ab aa
