class Shape { sides = 3; function _add(other) { return 0 } }
class Square(Shape) {}
println(Square.getbase() == Shape, Shape.getbase(), Square.instance().getclass() == Square)
// expect: true null true
println(Shape.newmember("count", 1, true).count, Shape.getmetamethod("_add") != null, Shape().getmetamethod("_sub"))
// expect: 1 true null
try Shape.rawset("area", 0) catch (error) println(error)
// expect: trying to modify a class that has already been instantiated, inherited or is locked manually
try Shape().rawset("area", 0) catch (error) println(error)
// expect: the index 'area' (type='string') does not exist
try (class {}).lock().newmember("late", 1) catch (error) println(error)
// expect: trying to modify a class that has already been instantiated, inherited or is locked manually
