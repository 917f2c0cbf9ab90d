// Each format of writen has its own size and sign.
from "iostream" import blob
foreach (format in "cbswilfd") {
  let bytes = blob()
  bytes.writen(-70000.5, format)
  bytes.seek(0)
  println(format.tochar(), bytes.len(), bytes.readn(format))
}
// expect: c 1 -112
// expect: b 1 144
// expect: s 2 -4464
// expect: w 2 61072
// expect: i 4 -70000
// expect: l 8 -70000
// expect: f 4 -70000.5
// expect: d 8 -70000.5
