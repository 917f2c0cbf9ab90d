// Passes strings of 8 MB and arrays of a million numbers through two slots.
let text = "".join(array(1000000, "abcdefgh"))
let latest = { text = "", numbers = [] }

require("../frames.nut")(function(number) {
  latest.text = $"{number}{text}"
  latest.numbers = array(1000000, number)
})
