function cutting(list) {
  return function(n) {
    list.resize(2)
    return n
  }
}
let first = [1, 2, 3, 4]
let second = [1, 2, 3, 4]

println("".join(first.map(cutting(first))), "".join(second.filter(cutting(second)))) // expect: 12 12
println("".join([5, 6].map(@(n, _index, _all, step = 2) n + step))) // expect: 78
