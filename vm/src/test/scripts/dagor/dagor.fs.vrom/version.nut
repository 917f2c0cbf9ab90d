// The version is read from the header of an archive; no archive is ever mounted.
from "dagor.fs.vrom" import get_vromfs_dump_version, scan_vrom_folder
from "dagor.fs" import write_text_to_file, remove_dirtree
from "io" import file

write_text_to_file("scratch_vrom/text.bin", "This is long enough, but no archive.")
let archive = file("scratch_vrom/game.bin", "wb")
foreach (word in [0x78465256, 0x43500000, 0, 0, 8, 0x01020304])
  archive.writen(word, 'i')
archive.close()
println(get_vromfs_dump_version("scratch_vrom/game.bin"), get_vromfs_dump_version("scratch_vrom/text.bin"))
println(scan_vrom_folder({ root = "scratch_vrom" }).len())
remove_dirtree("scratch_vrom")

// expect: 16909060 0
// expect: 0
