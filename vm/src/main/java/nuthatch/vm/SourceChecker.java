package nuthatch.vm;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.vm.analysis.analyzer.Analyzer;
import nuthatch.vm.analysis.exports.ImportCheck;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.ModuleIndex;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.exports.Shapes;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.miscompilation.Miscompilation;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * Finds the problems in sources without running any script. Constants are evaluated in a {@link ScratchVm}.
 *
 * <p>Keep one for as long as a project is open: it remembers what modules export, and notices when they change. Call it
 * on {@linkplain Quirrel#newThread threads for VMs}; any number may run at once. Each method takes the text to check,
 * and the file that this is or will be saved in, which tells its project. That may be null, and need not exist.
 */
public final class SourceChecker {

    private final ModuleIndex index;
    private final Map<LanguageVersion, Library> libraries = new EnumMap<>(LanguageVersion.class);

    /** Module names count from the working folder, after that of the script that asks. */
    public SourceChecker(Path workingFolder) {
        index = new ModuleIndex(workingFolder);
    }

    /** Takes note that scripts have changed on the disk. Otherwise a new global name is seen only after a few seconds. */
    public void scriptsChanged() {
        index.forgetGlobals();
    }

    /** Only parses. */
    public static List<Diagnostic> checkSyntax(Source source, @Nullable Path file) {
        return parse(source, file).diagnostics();
    }

    /** All that compiling would report, and what Quirrel would miscompile or refuse, in the order of the source. */
    public List<Diagnostic> check(Source source, @Nullable Path file) {
        Script script = parse(source, file);
        List<Diagnostic> found = compile(script, file, () -> open(script, file));
        found.removeIf(Compiler::isForAnalysis);
        Predicate<Diagnostic> miscompiled = each -> Miscompilation.of(each).isPresent();
        if (found.stream().anyMatch(miscompiled)) {
            found.removeIf(miscompiled.and(Analyzer.standsIn(open(script, file)).negate()));
        }
        return inOrder(found.stream());
    }

    /** The errors, and the analyzer's warnings and hints, together in the order of the source. */
    public List<Diagnostic> analyze(Source source, @Nullable Path file) {
        return analyze(open(parse(source, file), file));
    }

    /** The same, for a script whose modules the caller has chosen. */
    public List<Diagnostic> analyze(Shapes script) {
        List<Diagnostic> compiled = compile(script.model().script(), script.file(), () -> script);
        // Only a warning with a number can be suppressed. One without is about the whole file, as for its line endings.
        Predicate<Diagnostic> numbered = diagnostic -> !diagnostic.isError() && diagnostic.code() != null;
        List<Diagnostic> warnings = compiled.stream().filter(numbered).toList();
        return inOrder(Stream.concat(
                compiled.stream().filter(numbered.negate()), Analyzer.analyze(script, warnings).stream()));
    }

    /** What is known of a script and of the modules that it can use, for an editor's questions. */
    public Shapes open(Script script, @Nullable Path file) {
        return index.open(script, file, index.libraryFor(configOf(file), library()));
    }

    /**
     * From now on, each script that a host compiles is analyzed too, against the host's own bindings and root table. The
     * warnings and hints go to its compiler error handler. A source's name is taken for the path of its file.
     */
    public void attachTo(HostVm host) {
        Compiler.of(host.fiber().vm()).setReviewer((fiber, script, bindings, warnings) -> {
            Library offered = Library.of(fiber.vm(), bindings.values(), List.of(), module -> Unknown.SHAPE);
            return Analyzer.analyze(index.open(script, fileNamed(script.source()), offered), warnings);
        });
    }

    private static Script parse(Source source, @Nullable Path file) {
        return Parser.parse(source, Feature.DEFAULTS, configOf(file).version());
    }

    private static Config configOf(@Nullable Path file) {
        return file == null ? Config.NONE : Config.nearest(file);
    }

    private static @Nullable Path fileNamed(Source source) {
        File file = new File(ByteStrings.toText(source.name()));
        return file.isFile() ? file.toPath() : null;
    }

    private static List<Diagnostic> inOrder(Stream<Diagnostic> diagnostics) {
        return diagnostics
                .sorted(Comparator.comparingInt(diagnostic -> diagnostic.span().start()))
                .toList();
    }

    private List<Diagnostic> compile(Script script, @Nullable Path file, Supplier<Shapes> shapes) {
        List<Diagnostic> found;
        Config config = configOf(file);
        ModuleFinder finder = index.finderFor(config);
        try (ScratchVm scratch = new ScratchVm(config, script.version())) {
            if (!config.preludes().isEmpty()) {
                scratch.addMissingExports(script, index.libraryFor(config, library()));
            }
            found = scratch.check(
                    script, index.othersOf(script, file, shapes), module -> finder.hidesNative(module, file));
        }
        Predicate<String> isNative =
                module -> config.enables(module) && library(script.version()).hasModule(module);
        found.addAll(ImportCheck.check(script, shapes, isNative.and(module -> !finder.hidesNative(module, file))));
        found.removeIf(consequenceOf(script));
        found.addAll(script.diagnostics());
        textAfterNul(script.source()).ifPresent(found::add);
        if (file != null) {
            found.addAll(ModuleNameCheck.check(script, file, finder, isNative));
        }
        return found;
    }

    /** Quirrel ends a script at its first NUL, and says nothing of the rest. */
    private static Optional<Diagnostic> textAfterNul(Source source) {
        String code = source.code();
        int nul = code.indexOf(0);
        if (nul < 0 || source.isUtf16() || code.substring(nul).trim().isEmpty()) {
            return Optional.empty();
        }
        Lines lines = new Lines(code);
        int line = lines.lineOf(nul);
        return Optional.of(new Diagnostic(
                Diagnostic.Severity.WARNING,
                "a NUL byte ends the script here, so the rest of the file is ignored",
                new Span(nul, nul + 1, line + 1, nul - lines.start(line), line + 1),
                "delete that byte",
                null));
    }

    /** All that is built in, with no version stated. */
    public Library library() {
        return library(LanguageVersion.UNSTATED);
    }

    private synchronized Library library(LanguageVersion version) {
        return libraries.computeIfAbsent(version, first -> {
            try (ScratchVm scratch = new ScratchVm(Config.NONE, version)) {
                return scratch.library().withVersions(this::library);
            }
        });
    }

    /**
     * Tests whether a diagnostic may only follow from a syntax error: it is on the same line, or is about a word of
     * that line. What the parser recovers from such a line is a guess.
     */
    private static Predicate<Diagnostic> consequenceOf(Script script) {
        Set<Integer> lines = new HashSet<>();
        Set<String> words = new HashSet<>();
        String code = script.source().code();
        for (Diagnostic error : script.diagnostics()) {
            Span span = error.span();
            if (error.severity() == Diagnostic.Severity.ERROR && lines.add(span.line())) {
                // A missing token is noticed only at the next one, which may be on a later line.
                int previousEnd = Math.min(span.start(), code.length());
                while (previousEnd > 0 && Character.isWhitespace(code.charAt(previousEnd - 1))) {
                    previousEnd--;
                }
                int end = code.indexOf('\n', span.start());
                String text =
                        code.substring(code.lastIndexOf('\n', previousEnd - 1) + 1, end < 0 ? code.length() : end);
                Collections.addAll(words, text.split("\\W+", -1));
            }
        }
        return diagnostic -> lines.contains(diagnostic.span().line())
                || (!words.isEmpty() && words.contains(textOf(diagnostic.span(), code)));
    }

    private static String textOf(Span span, String code) {
        return code.substring(Math.min(span.start(), code.length()), Math.min(span.end(), code.length()));
    }
}
