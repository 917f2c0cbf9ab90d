package nuthatch.debugger.lab.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.syntax.Keywords;
import nuthatch.debugger.lab.syntax.TypeTable;

/** Every name that host code can use without declaring it, for completion and hover. */
public final class Reference {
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
     * @param parameters those of a function, each as its prototype has it
     * @param effect what success does to the stack, such as {@code key → value}, with the top on the right
     * @param failureEffect the same for failure
     * @param about our explanation, with code between backquotes
     */
    public record Entry(
            String name,
            Kind kind,
            String declaration,
            List<String> parameters,
            String effect,
            String failureEffect,
            String about,
            String header) {}

    private static final Map<String, Entry> ENTRIES = collect();

    private Reference() {}

    public static Optional<Entry> find(String name) {
        return Optional.ofNullable(ENTRIES.get(name));
    }

    /** Those that begin with what has been typed, and then those that have it further in; each by name, case ignored. */
    public static List<Entry> complete(String typed) {
        String part = typed.toLowerCase(Locale.ROOT);
        return ENTRIES.values().stream()
                .filter(entry -> lowered(entry).contains(part))
                .sorted(Comparator.comparing((Entry entry) -> !lowered(entry).startsWith(part))
                        .thenComparing(Reference::lowered))
                .toList();
    }

    private static String lowered(Entry entry) {
        return entry.name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Entry> collect() {
        Catalogue catalogue = Catalogue.standard();
        TypeTable types = catalogue.types();
        List<Entry> entries = new ArrayList<>();
        catalogue.functions().forEach(function -> entries.add(of(function)));
        for (CLibrary function : CLibrary.values()) {
            String signature = function.signature();
            List<String> parameters = List.of(signature
                    .substring(signature.indexOf('(') + 1, signature.length() - 1)
                    .split(", "));
            entries.add(new Entry(
                    function.cName(),
                    Kind.FUNCTION,
                    signature,
                    parameters,
                    "",
                    "",
                    function.about(),
                    function.header()));
        }
        for (Constants.Constant constant : Constants.all()) {
            String value = constant.value() > 0xFF
                    ? "0x" + Long.toHexString(constant.value())
                    : Long.toString(constant.value());
            entries.add(plain(constant.name(), Kind.CONSTANT, constant.name() + " = " + value, Catalogue.MAIN_HEADER));
        }
        for (String name : types.names()) {
            entries.add(plain(
                    name,
                    Kind.TYPE,
                    catalogue.declarationOf(name),
                    Objects.requireNonNull(catalogue.headerOfType(name))));
        }
        Keywords.SUPPORTED.forEach(word -> entries.add(plain(word, Kind.KEYWORD, word, "")));
        return entries.stream().collect(Collectors.toUnmodifiableMap(Entry::name, entry -> entry));
    }

    private static Entry of(ApiFunction function) {
        return new Entry(
                function.name(),
                Kind.FUNCTION,
                function.signature(),
                function.parameters().stream().map(ApiFunction.Parameter::text).toList(),
                function.effect().picture(),
                function.failureEffect().picture(),
                function.facts().about(),
                function.facts().header());
    }

    private static Entry plain(String name, Kind kind, String declaration, String header) {
        return new Entry(name, kind, declaration, List.of(), "", "", "", header);
    }
}
