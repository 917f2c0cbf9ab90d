// The standard streams are files that cannot be closed, and write where print and error do.
from "io" import stdout, stderr
stdout.close()
print("one ")
stdout.writestring("two\n")
println(typeof stdout, stdout.tell(), stdout.seek(0))
stderr.writestring("three") // error: three
// expect: one two
// expect: file -1 -1
