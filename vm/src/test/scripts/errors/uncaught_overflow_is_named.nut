function dive() { dive() }
dive()
// error: AN ERROR HAS OCCURRED [stack overflow, cannot resize stack]
