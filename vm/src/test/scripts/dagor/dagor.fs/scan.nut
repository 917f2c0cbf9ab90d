// A scan is sorted, and stays out of the folders of version control.
from "dagor.fs" import write_text_to_file, scan_folder, find_files, remove_dirtree

foreach (name in ["z.nut", "a.nut", "a.txt", "ui/m.nut", ".git/hook.nut"])
  write_text_to_file($"scratch_scan/{name}", name)
println(" ".join(scan_folder({ root = "scratch_scan", files_suffix = "*.nut" })))
println(" ".join(scan_folder({ root = "scratch_scan", recursive = false })))
println(" ".join(scan_folder({ root = "scratch_scan", directories_only = true }).sort()))
foreach (mask in ["?.n*t", "*a*t*t", "u?"])
  println(" ".join(find_files($"scratch_scan/{mask}").map(@(file) $"{file.name}:{file?.size}").sort()))
remove_dirtree("scratch_scan")

// expect: scratch_scan/a.nut scratch_scan/ui/m.nut scratch_scan/z.nut
// expect: scratch_scan/a.nut scratch_scan/a.txt scratch_scan/z.nut
// expect: scratch_scan/.git scratch_scan/ui
// expect: a.nut:5 z.nut:5
// expect: a.txt:5
// expect: ui:null
