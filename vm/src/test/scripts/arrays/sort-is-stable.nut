let words = ["bb", "c", "aa", "a", "dd", "b", "cc"]
println(" ".join(words.sort(@(a, b) a.len() <=> b.len()))) // expect: c a b bb aa dd cc
