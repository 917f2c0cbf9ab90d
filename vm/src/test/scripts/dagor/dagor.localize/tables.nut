// A table may have a byte order mark, CRLF, quotes, short rows and no last line break. The first file wins if reversed.
import "DataBlock" as DataBlock
from "dagor.fs" import write_text_to_file, remove_dirtree
from "dagor.localize" import loc, initLocalization, getLocTextForLang, getLangId, doesLocTextExist

write_text_to_file("scratch_texts/a.csv",
  "\xEF\xBB\xBFid;<English>;<German>\r\nyes;Yes;\"J\"\"a;\" \r\n\r\nshort;Short\r\nlong;x;\"eins\nzwei\\tdrei\"")
write_text_to_file("scratch_texts/b.csv", "id;English\nyes;Yeah\nno;No\n")
let config = DataBlock()
config.loadFromText(@"
  reverseLoad:b=yes; default_lang:t=German
  locTable{ file:t=scratch_texts/a.csv; file:t=scratch_texts/b.csv; }
  locTableFull{ file:t=scratch_texts/a.csv; }
  text_translation{ lang:t=German; lang:t=English; }")
initLocalization(config)
println(loc("yes"), loc("no"), $"<{loc("short")}>", doesLocTextExist("short"), doesLocTextExist(""))
println(loc("long").replace("\t", "<tab>"))
println(getLocTextForLang("short", "English"), getLocTextForLang("no", "English"), getLangId("English"))
config.locTable.file = "scratch_texts/none.csv"
try {
  initLocalization(config)
} catch (error) {
  println(error)
}
remove_dirtree("scratch_texts")

// expect: J"a; No <> true false
// expect: eins
// expect: zwei<tab>drei
// expect: Short no 1
// expect: LOG ERROR: [E] can't load localization table from scratch_texts/none.csv
// expect: Failed to init localization - see log for details
// error: warning: scratch_texts/b.csv:1: no column is headed German, so column 2 is used
// error: warning: scratch_texts/none.csv: the file cannot be read
