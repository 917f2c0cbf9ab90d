// The digest of a file is that of its bytes. An empty file has none.
from "hash" import file_sha256, sha256
from "dagor.fs" import write_text_to_file, remove_file

foreach (text in ["some\r\nbytes", ""]) {
  write_text_to_file("scratch_digest", text)
  try {
    println(file_sha256("scratch_digest") == sha256(text))
  } catch (error) {
    println(error)
  }
}
remove_file("scratch_digest")

// expect: true
// expect: Failed to read file 'scratch_digest'
