// An instance of a subclass can be counted, but not indexed or copied from.
import "DataBlock" as DataBlock
function attempt(action) {
  try { action(); return "no error" } catch (error) { return error }
}

class Settings(DataBlock) {}
let settings = Settings()
println(settings.paramCount()) // expect: 0
println(attempt(@() settings.getInt("volume", 1))) // expect: Wrong argument type, expected 'DataBlock', got 'DataBlock'
println(attempt(@() settings?.volume)) // expect: Error in '_get' metamethod: Wrong argument type, expected 'DataBlock', got 'DataBlock'
println(attempt(@() DataBlock().setFrom(settings))) // expect: Wrong argument type, expected 'DataBlock', got 'DataBlock'
