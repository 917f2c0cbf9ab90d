// A tool can keep comments, includes and directives, to write them out again.
import "DataBlock" as DataBlock

DataBlock.setParseCommentsAsParams(true)
DataBlock.setParseIncludesAsParams(true)
DataBlock.setParseOverridesNotApply(true)
let b = DataBlock()
b.loadFromText("/* head */\ninclude \"base.blk\"\n'@override:x':i=1 /* why */\n/* about */\ninner{ y:i=2; }")
print(b.formatAsString())
DataBlock.setParseCommentsAsParams(false)
print(b.formatAsString(-1))

// expect: /* head */
// expect: include "base.blk"
// expect: "@override:x":i=1 /* why */
// expect: /* about */
// expect:
// expect: inner{
// expect:   y:i=2
// expect: }
// expect: include "base.blk"
// expect: "@override:x":i=1
// expect: inner{y:i=2;}
