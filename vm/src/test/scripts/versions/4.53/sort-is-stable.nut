local comparisons = 0
function sorted(list, compare) {
  comparisons = 0
  return list.sort(function(a, b) {
    comparisons++
    return compare(a, b)
  })
}
let upTo = @(count) array(count).map(@(_, index) index)

println("".join(sorted(upTo(10), @(a, b) a % 2 <=> b % 2))) // expect: 0246813579
println(",".join(sorted(upTo(100), @(_a, _b) 0)) == ",".join(upTo(100)), comparisons) // expect: true 99

let mixed = sorted(upTo(500), @(a, b) a * 37 % 11 <=> b * 37 % 11)
let rank = @(n) n * 37 % 11 * 1000 + n
println(mixed.len(), mixed.findindex(@(n, index) index > 0 && rank(mixed[index - 1]) >= rank(n))) // expect: 500 null
