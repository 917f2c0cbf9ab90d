// Directives edit what has been read before them.
import "DataBlock" as DataBlock

let b = DataBlock()
b.loadFromText(@"
  n:i[]=[1; 2; 3; 4;]  old:b=yes  ;old:b=no
  part{ id:i=1; } part{ id:i=2; } spare{}
  '@override:n[2]':i=20
  '@override:n[-1]':i=40
  '@delete:n':i=0
  '@delete-all:old':b=no
  '@delete-last'{}
  '@override:part[2]'{ '@override:id':i=5; }
  '@clone-last:twin'{ extra:i=6; }
  '@override:n':r=1
  '@delete:none'{}")
print(b.formatAsString(-1))

// expect: LOG ERROR: [E] different types (3 != 2) of param <n> (ordinal 1) for override in file unknown
// expect: LOG ERROR: [E] cannot find block none (ordinal 1) for deletion in file unknown
// expect: n:i=20
// expect: n:i=3
// expect: n:i=40
// expect: part{id:i=1;}
// expect: part{id:i=5;}
// expect: twin{
// expect: id:i=5
// expect: extra:i=6
// expect: }
// error: warning: (BLK text):11: different types
// error: warning: (BLK text):12: cannot find block none
