// Each language has its rule for plural forms.
import "DataBlock" as DataBlock
from "dagor.localize" import loc, initLocalization

foreach (language in ["German", "Ukrainian", "Polish", "Czech", "Romanian", "Arabic", "Korean"]) {
  initLocalization(DataBlock(), language)
  let forms = [-1, 0, 1, 2, 3, 5, 11, 13, 19, 20, 21, 24, 100, 101, 103, 112].map(@(n) loc("{n=a/b/c/d/e/f}", { n }))
  println(language, "".join(forms))
}

// expect: German bbabbbbbbbbbbbbb
// expect: Ukrainian ccabbcccccabcabc
// expect: Polish ccabbccccccbccbc
// expect: Czech ccabbccccccccccc
// expect: Romanian cbabbbbbbccccbbb
// expect: Arabic fabcddeeeeeeffde
// expect: Korean ffffffffffffffff
