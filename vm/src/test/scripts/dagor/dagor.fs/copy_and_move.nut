// Copying makes the folders that it needs, and moving onto a folder merges the two.
import "dagor.fs" as fs

fs.write_text_to_file("scratch_move/a/deep/one.txt", "one\0hidden")
println(fs.copy_file("scratch_move/a/deep/one.txt", "scratch_move/b/two.txt"), fs.stat("scratch_move/b/two.txt").size)
println(fs.copy_file("scratch_move/none", "scratch_move/b/two.txt"), fs.copy_file("scratch_move/b/two.txt", "scratch_move/a"))
println(fs.move_folder("scratch_move/a", "scratch_move/b"), fs.dir_exists("scratch_move/a"))
println(" ".join(fs.scan_folder({ root = "scratch_move" })))
println(fs.read_text_from_file("scratch_move/b/./deep/../deep/one.txt"))
println(fs.remove_file("scratch_move/b"), fs.remove_dirtree("scratch_move"), fs.remove_dirtree("scratch_move"))

// expect: true 3
// expect: false false
// expect: true false
// expect: scratch_move/b/deep/one.txt scratch_move/b/two.txt
// expect: one
// expect: false true false
