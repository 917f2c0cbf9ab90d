package nuthatch.vm.dagor.files;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The texts that a VM has loaded, by key: those of the language in use, and those of the languages asked for by name. */
final class Localization extends HeapObject {
    private static final String KEY = "dagor.localization";

    private final Table texts;
    private final List<String> languages;
    private final List<Table> textsByLanguage;
    private final PluralRule pluralRule;

    private Localization(Heap heap, List<String> languages, PluralRule pluralRule) {
        super(heap);
        this.languages = languages;
        this.pluralRule = pluralRule;
        texts = new Table(heap);
        textsByLanguage = languages.stream().map(language -> new Table(heap)).toList();
    }

    static Localization of(Vm vm) {
        return vm.internals().getRaw(KEY) instanceof Localization known ? known : start(vm, List.of(), PluralRule.NONE);
    }

    /** Replaces the VM's by one without texts. */
    static Localization start(Vm vm, List<String> languages, PluralRule pluralRule) {
        Localization localization = new Localization(vm.heap(), languages, pluralRule);
        vm.internals().put(KEY, localization);
        return localization;
    }

    List<String> languages() {
        return languages;
    }

    PluralRule pluralRule() {
        return pluralRule;
    }

    @Nullable
    String text(String key) {
        return (String) texts.getRaw(key);
    }

    @Nullable
    String text(String key, String language) {
        int index = languages.indexOf(language);
        return index < 0 ? null : (String) textsByLanguage.get(index).getRaw(key);
    }

    void put(String key, String text) {
        texts.put(key, text);
    }

    void put(String key, int language, String text) {
        textsByLanguage.get(language).put(key, text);
    }

    @Override
    protected Runnable snapshot() {
        // Only its tables change.
        return () -> {};
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(texts);
        textsByLanguage.forEach(tracer::visit);
    }
}
