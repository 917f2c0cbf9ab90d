package nuthatch.vm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;
import nuthatch.vm.syntax.Script;

/** Points out the names of modules that differ from their files in letter case, or that only the other version has. */
final class ModuleNameCheck {
    private ModuleNameCheck() {}

    /** Only a name that may mean several files is an error: a game may have a native module of any name. */
    static List<Diagnostic> check(Script script, Path file, ModuleFinder finder, Predicate<String> isNative) {
        List<Diagnostic> found = new ArrayList<>();
        for (ModuleRequest request : ModuleRequest.in(script)) {
            ModuleLocation place = finder.find(
                    ByteStrings.toText(request.module()), file.toAbsolutePath().toString());
            String differs = "\"" + request.module() + "\" differs only in letter case from ";
            if (place instanceof ModuleLocation.Found one && one.differsInCase() && !isNative.test(request.module())) {
                found.add(new Diagnostic(
                        Severity.HINT,
                        differs + ending(one.path(), request) + ".",
                        request.span(),
                        "a game's packed files ignore letter case, but loose files on Linux do not",
                        null));
            } else if (place instanceof ModuleLocation.Missing none
                    && none.isAmbiguous()
                    && !isNative.test(request.module())) {
                String files = none.namesakes().stream()
                        .map(namesake -> ending(namesake, request))
                        .collect(Collectors.joining(" and "));
                found.add(Diagnostic.error(request.span(), differs + files + ".")
                        .withHelp("write the exact name of one"));
            } else if (place instanceof ModuleLocation.Missing && !request.isOptional()) {
                script.version()
                        .hintForLibraryName(request.module())
                        .filter(hint -> !isNative.test(request.module()))
                        .ifPresent(hint -> found.add(new Diagnostic(
                                Severity.WARNING,
                                "There is no module \"" + request.module() + "\".",
                                request.span(),
                                hint,
                                null)));
            }
        }
        return found;
    }

    /** The end of a file's path, with as many parts as the request has, as a byte string. */
    private static String ending(Path file, ModuleRequest request) {
        int written = request.module().split("[/\\\\]", -1).length;
        int count = file.getNameCount();
        return ByteStrings.fromText(ModuleFinder.nameOf(file.subpath(Math.max(0, count - written), count)));
    }
}
