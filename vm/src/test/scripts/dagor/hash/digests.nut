// The published digests of "abc".
from "hash" import md5, sha1, sha256, sha3_256, crc32

foreach (digest in [md5, sha1, sha256, sha3_256, crc32])
  println(digest("abc"))

// expect: 900150983cd24fb0d6963f7d28e17f72
// expect: a9993e364706816aba3e25717850c26c9cd0d89d
// expect: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad
// expect: 3a985da74fe225b2045c172d6bd390bd855f086e3e9d525b46bfe24511431532
// expect: 352441c2
