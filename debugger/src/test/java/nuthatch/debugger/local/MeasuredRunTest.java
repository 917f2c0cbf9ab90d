package nuthatch.debugger.local;

import nuthatch.debugger.measure.Measurement;

/** No script can tell that it is being profiled, or its coverage counted. */
class MeasuredRunTest extends EveryScriptFixture {
    @Override
    Transcript debug(Launch launch) throws Exception {
        Debuggee timed = Measurement.ofTime().around(launch, (profile, failed) -> {});
        return run(Measurement.ofCoverage().around(timed, (coverage, failed) -> {}));
    }
}
