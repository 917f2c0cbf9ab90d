// A GUID is a UUID of version 7.
from "hash" import create_guid
from "string" import regexp

let guid = create_guid()
println(regexp(@"^\x+-\x+-7\x+-[89ab]\x+-\x+$").match(guid), guid.len(), guid == create_guid())

// expect: true 36 false
