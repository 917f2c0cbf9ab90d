local zero = 0
try { println(1 / zero) } catch (e) { println(e) } // expect: integer division by zero
try { println(1.0 % zero) } catch (e) { println(e) } // expect: float modulo by zero
