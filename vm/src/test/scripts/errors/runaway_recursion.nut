function dive() { dive() }
try { dive() } catch (e) { println(e) } // expect: stack overflow, cannot resize stack
class Echo { function _add(other) { return this + other } }
try { println(Echo() + Echo()) } catch (e) { println(e) } // expect: Native stack overflow
