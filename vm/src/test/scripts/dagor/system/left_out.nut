// What is left out can be imported, and says so when called.
from "dagor.http" import httpRequest
try httpRequest({}) catch (error) println(error)
// expect: httpRequest is not available in Nuthatch, which opens no connections
