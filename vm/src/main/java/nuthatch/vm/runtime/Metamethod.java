package nuthatch.vm.runtime;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods through which tables, userdata and instances take part in operators. */
public enum Metamethod {
    ADD,
    SUB,
    MUL,
    DIV,
    UNM,
    MODULO,
    SET,
    GET,
    TYPEOF,
    NEXTI,
    CMP,
    CALL,
    CLONED,
    NEWSLOT,
    DELSLOT,
    TOSTRING,
    LOCK;

    private static final Map<Object, Metamethod> BY_NAME = new HashMap<>();

    static {
        for (Metamethod metamethod : values()) {
            BY_NAME.put(metamethod.scriptName, metamethod);
        }
    }

    private final String scriptName = "_" + name().toLowerCase(Locale.ROOT);

    public static @Nullable Metamethod named(Object key) {
        return BY_NAME.get(key);
    }

    String scriptName() {
        return scriptName;
    }

    /** The function that a value has for this, if any. */
    public @Nullable Object of(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof Instance instance) {
            return instance.scriptClass().metamethod(this);
        }
        Table delegate = Delegating.delegateOf(plain);
        return delegate == null ? null : delegate.get(scriptName);
    }
}
