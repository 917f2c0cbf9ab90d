// A signed token gives its header and its payload, which may be deflated.
let { decode } = require("jwt")
let json = require("json").object_to_json_string
let key = @"MIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQC29RoX1WWxAHWNRR8s7hHTeq/C
o1Tll51esJwap0AE5VK7MGFNu9AisObfWrJxUo0P16jFg8tCURxcPG8x5lnymnBq
BrNbmiXJGV9g2MnSfUe3u01uXxeJVQaJWRTd1in9H2IixEAqftJnkAGw3BZiuB2D
fd+M8TY0HETmo3t7VQIDAQAB"
let plain = "".concat(
  "eyJ0eXAiOiJKV1QiLCJhbGciOiJSUzI1NiJ9.eyJuYW1lIjoiXHVkODNkXHVkZTAwXHUwMDAwIiwibiI6WzEsMi41XX0.Qy48yM1",
  "TERUpUdTmZYr6JYLZzUvTs2-_9SExhmpcg6OCaEFHM6AwJuBtDwsNu5stYELJN9SVf5Wj_DmewKx9bvJyVwRcPcQWTbifJDd3Mo-",
  "d6oOK55hsNcGYd1MLfR-PZn8Z3OwbvFrFAx86UifS4S3cJUS13WlLm_10a1OP5hg")
let deflated = "".concat(
  "eyJ0eXAiOiJKV1QiLCJhbGciOiJSUzI1NiIsInppcCI6IkRFRiJ9.eJyrVspMUbIyrwUAC1kCew.euTwh8dcczUEgHRlJZwOLuJR",
  "5UAou0MPIKf8oIyvlq-sGio4OhSVYhkZKT8JxkHTODlrwub1Tg2jQ3CPbc7IxS8lktSfJLIv0_gFdbzq1nmGaRhvU6I9iCDB65sa",
  "uG-pn0uYkBhKXk-AIdxQyXLvzIe_kDNl3AxfJnrsaRJ4dTg")
println(json(decode(plain, key)))
// expect: {"header":{"alg":"RS256","typ":"JWT"},"payload":{"n":[1,2.5],"name":"😀\u0000"}}
println(json(decode(deflated, key).payload)) // expect: {"id":7}
let [header, _, signature] = plain.split(".")
println(json(decode($"{header}.e30.{signature}", key))) // expect: {"error":"SIGNATURE_VERIFICATION_FAILED"}
println(json(decode(plain, "bm8ga2V5"))) // expect: {"error":"SIGNATURE_VERIFICATION_FAILED"}
