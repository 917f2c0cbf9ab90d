// A method refuses an instance of another class, and one that was never constructed.
from "iostream" import blob, stream
class Other {}
try blob.len.call(Other()) catch (error) println(error) // expect: invalid type tag
try blob.instance().as_string() catch (error) println(error) // expect: the blob is invalid
try stream().tell() catch (error) println(error) // expect: the stream is invalid
