package nuthatch.vm.stdlib;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;

/**
 * The environment variables that a script starts with: those of this process, but for some changes.
 *
 * @param changes an empty value unsets its variable
 */
public record Environment(Map<String, Optional<String>> changes) {
    public static final Environment INHERITED = new Environment(Map.of());

    /** A {@code TZ} such as {@code MSK-3}: a name, and the hours that lead from local time to UTC. */
    private static final Pattern FIXED_ZONE = Pattern.compile("(?:[A-Za-z]{3,}|<.+>)([+-]?)(\\d\\d?)(?::(\\d\\d))?");

    public Environment {
        changes = Map.copyOf(changes);
    }

    public Optional<String> get(String name) {
        return changes.getOrDefault(name, Optional.ofNullable(System.getenv(name)));
    }

    /** Makes the changes in the variables that a command has inherited. */
    public void applyTo(Map<String, String> inherited) {
        changes.forEach((name, value) ->
                value.ifPresentOrElse(text -> inherited.put(name, text), () -> inherited.remove(name)));
    }

    /** The zone of local time, which {@code TZ} chooses. */
    public ZoneId timeZone() {
        return changes.getOrDefault("TZ", Optional.empty())
                .map(Environment::zoneOf)
                .orElseGet(ZoneId::systemDefault);
    }

    private static ZoneId zoneOf(String setting) {
        String name = setting.replaceFirst("^:", "");
        Matcher fixed = FIXED_ZONE.matcher(name);
        try {
            if (!fixed.matches()) {
                return name.isEmpty() ? ZoneOffset.UTC : ZoneId.of(name);
            }
            int east = fixed.group(1).equals("-") ? 1 : -1;
            int minutes = fixed.group(3) == null ? 0 : Integer.parseInt(fixed.group(3));
            return ZoneOffset.ofHoursMinutes(east * Integer.parseInt(fixed.group(2)), east * minutes);
        } catch (DateTimeException unknown) {
            throw new ScriptError(ByteStrings.fromText(
                    "TZ is '" + setting + "', but must be a zone such as Europe/Berlin or an offset such as MSK-3"));
        }
    }
}
