// Sorting numbers, strings and records, with and without a comparator.
from "../measure.nut" import measure, randomNumbers

let random = randomNumbers()
let numbers = array(60000).map(@(_) random())
let words = numbers.slice(0, 20000).map(@(number) $"w{number}")
let records = numbers.slice(0, 20000).map(@(score) { score })

measure("sorting", function() {
  let middle = (clone numbers).sort()[30000]
  let first = (clone words).sort()[0]
  let best = (clone records).sort(@(left, right) right.score <=> left.score)[0]
  return $"{middle} {first} {best.score}"
})
