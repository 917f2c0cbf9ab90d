// Long strings that grow at their end, in each of the usual ways.
from "../measure.nut" import grow

grow("string-appending", 100000, function(size) {
  let report = { text = "" }
  local added = ""
  local concatenated = ""
  for (local i = 0; i < size; i++) {
    added += i
    concatenated = "".concat(concatenated, i)
    report.text = $"{report.text}{added.len() % 10}"
  }
  return added == concatenated ? report.text.len() : -1
})
