package nuthatch.debugger.measure;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.Program;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Tiering;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.io.TempDir;

/** Runs scripts in a folder of their own, under a measurement. */
abstract class MeasuringFixture {
    @TempDir
    Path folder;

    final StringBuilder printed = new StringBuilder();
    Vm vm;
    Tiering tiering = Tiering.STANDARD;

    void write(String name, String code) throws IOException {
        Files.writeString(folder.resolve(name), code);
    }

    <R> R measure(Measurement<R> measurement, String code) throws IOException {
        write("main.nut", code);
        Output output = new Output() {
            @Override
            public void print(String bytes) {
                printed.append(bytes);
                onPrint(bytes);
            }

            @Override
            public void error(String bytes) {
                printed.append(bytes);
            }
        };
        World world = World.real(folder, InputStream.nullInputStream());
        try (Program program =
                new Program(Path.of("main.nut"), List.of(), world, output, measurement.noting(SourceReader.FILES))) {
            vm = program.vm();
            vm.setTiering(tiering);
            vm.addInstrument(measurement);
            program.run();
        }
        return measurement.finish();
    }

    void onPrint(String bytes) {}
}
