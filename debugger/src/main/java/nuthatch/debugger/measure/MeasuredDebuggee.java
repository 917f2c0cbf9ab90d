package nuthatch.debugger.measure;

import java.nio.file.Path;
import java.util.Map;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.vm.Program;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Environment;
import nuthatch.vm.stdlib.World;

/** A debuggee whose run is measured. It cannot go back, since a replay would count twice. */
record MeasuredDebuggee<R>(Debuggee debuggee, Measurement<R> measurement, Measurement.Listener<R> listener)
        implements Debuggee {
    @Override
    public Path workingFolder() {
        return debuggee.workingFolder();
    }

    @Override
    public Map<Path, EditorBuffer> buffers() {
        return debuggee.buffers();
    }

    @Override
    public Environment environment() {
        return debuggee.environment();
    }

    @Override
    public Execution open(World world, Output output, SourceReader reader) {
        Execution execution = debuggee.open(world, output, measurement.noting(reader));
        execution.vm().addInstrument(measurement);
        return new Execution() {
            @Override
            public Vm vm() {
                return execution.vm();
            }

            @Override
            public int run() {
                int status = 0;
                try {
                    status = execution.run();
                    return status;
                } finally {
                    listener.measured(measurement.finish(), status == Program.FAILED);
                }
            }

            @Override
            public void close() {
                execution.close();
            }
        };
    }
}
