package nuthatch.debugger.lab.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.catalogue.Predefined;
import nuthatch.debugger.lab.syntax.CppKeywords;
import nuthatch.debugger.lab.syntax.TypeTable;

/** Every name that host code can use without declaring it, for completion and hover. */
public final class ApiReference {
    public enum Kind {
        FUNCTION,
        TYPE,
        CONSTANT,
        KEYWORD
    }

    /**
     * What there is to say of a name. The parts that do not apply are empty.
     *
     * @param declaration as C has it
     * @param effect what success does to the stack, such as {@code key → value}, with the top on the right
     * @param failureEffect the same for failure
     * @param about our explanation, with code between backquotes
     */
    public record Entry(
            String name, Kind kind, String declaration, String effect, String failureEffect, String about) {}

    private static final Map<String, Entry> ENTRIES = collect();

    private ApiReference() {}

    public static Optional<Entry> find(String name) {
        return Optional.ofNullable(ENTRIES.get(name));
    }

    /** By name, case ignored. */
    public static List<Entry> all() {
        return ENTRIES.values().stream()
                .sorted(Comparator.comparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static Map<String, Entry> collect() {
        Catalogue catalogue = Catalogue.standard();
        TypeTable types = catalogue.types();
        List<Entry> entries = new ArrayList<>();
        catalogue.functions().forEach(function -> entries.add(of(function)));
        for (CLibrary function : CLibrary.values()) {
            entries.add(new Entry(function.cName(), Kind.FUNCTION, function.signature(), "", "", function.about()));
            if (function.isMaths()) {
                String twin = function.signature().replace("double", "float").replace("(", "f(");
                entries.add(new Entry(function.cName() + "f", Kind.FUNCTION, twin, "", "", function.about()));
            }
        }
        for (Constants.Constant constant : Constants.all()) {
            String value = constant.value() > 0xFF
                    ? "0x" + Long.toHexString(constant.value())
                    : Long.toString(constant.value());
            entries.add(plain(constant.name(), Kind.CONSTANT, constant.name() + " = " + value));
        }
        for (String name : types.names()) {
            entries.add(plain(name, Kind.TYPE, catalogue.declarationOf(name)));
        }
        Predefined.STRUCTS.forEach((name, declaration) -> entries.add(plain(name, Kind.TYPE, declaration)));
        CppKeywords.SUPPORTED.forEach(word -> entries.add(plain(word, Kind.KEYWORD, word)));
        return entries.stream().collect(Collectors.toUnmodifiableMap(Entry::name, entry -> entry));
    }

    private static Entry of(ApiFunction function) {
        return new Entry(
                function.name(),
                Kind.FUNCTION,
                function.signature(),
                function.effect().picture(),
                function.failureEffect().picture(),
                function.facts().about());
    }

    private static Entry plain(String name, Kind kind, String declaration) {
        return new Entry(name, kind, declaration, "", "", "");
    }
}
