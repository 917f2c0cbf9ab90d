package nuthatch.debugger.local;

import nuthatch.debugger.measure.Measurement;
import nuthatch.vm.runtime.Tiering;

/** No script can tell that it is being profiled, or its coverage counted. */
class MeasuredRunTest extends EveryScriptFixture {
    @Override
    Transcript debug(Launch launch) throws Exception {
        Debuggee timed = Measurement.ofTime().around(compiled(launch, Tiering.AT_FIRST_CALL), (profile, failed) -> {});
        return run(Measurement.ofCoverage().around(timed, (coverage, failed) -> {}));
    }
}
