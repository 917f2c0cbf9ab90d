// An include counts from the file that has it, and `#` from the root that is set.
import "DataBlock" as DataBlock
from "dagor.fs" import write_text_to_file, remove_dirtree

write_text_to_file("scratch_includes/main.blk", "outer{ include \"sub/a.blk\" }\ninclude \"#/sub/b.blk\"")
write_text_to_file("scratch_includes/sub/a.blk", "\xEF\xBB\xBFa:i=1\r\ninclude \"b.blk\"")
write_text_to_file("scratch_includes/sub/b.blk", "b:i=2")
let b = DataBlock()
println(b.tryLoad("scratch_includes/main", true))
DataBlock.set_root("scratch_includes")
b.load("scratch_includes/main")
print(b.formatAsString())
remove_dirtree("scratch_includes")

// expect: false
// expect: b:i=2
// expect:
// expect: outer{
// expect:   a:i=1
// expect:   b:i=2
// expect: }
// error: BLK error 'scratch_includes/main.blk',2: can't open include file
