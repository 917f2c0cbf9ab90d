package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.CallSite;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.PersistentStack;
import org.jspecify.annotations.Nullable;

/** A place in a function of the host, with the site that has called that function. */
final class RecordedSite {
    /** The files of Sqrat, of Quirrel, and of the standard libraries of C and C++. */
    private static final Pattern LIBRARY = Pattern.compile(
            "/(sqrat([A-Z]\\w*)?\\.h|squirrel\\.h|sqext\\.cpp|sqasync\\.cpp)$"
                    + "|/(sqmodules|sqstdlib|squirrel)/(compiler/|sq\\w+\\.(h|cpp)$)"
                    + "|/(include/c\\+\\+|usr/include|libstdc\\+\\+-v3|EASTL|sysdeps|nptl|csu|MSVC|vctools)/|^\\./stdlib/");

    private static final int MOST_RETURNS = 16;

    private final RecordedDefinitions definitions;
    private final @Nullable RecordedSite caller;
    private final String function;
    private final HostPosition place;
    private final boolean isUsers;
    private final @Nullable UserLine userLine;
    private final UserLine shownLine;
    private final PersistentStack<HostPosition> chain;
    private final Map<String, CallSite> calls = new HashMap<>(2);
    private final Map<Long, RecordedSite> returns = new HashMap<>(2);

    /** The number tells it from the other sites whose lines are not known. */
    RecordedSite(
            int number,
            @Nullable RecordedSite outer,
            String function,
            String path,
            int line,
            RecordedDefinitions definitions) {
        this.definitions = definitions;
        caller = function.equals("main") ? null : outer;
        this.function = function;
        boolean isKnown = !path.isEmpty() && line > 0;
        place = isKnown ? new HostPosition(line, 1, path) : new HostPosition(1, number);
        isUsers = isKnown && !LIBRARY.matcher(path.replace('\\', '/')).find();
        UserLine outerLine = caller == null ? null : caller.userLine;
        userLine = isUsers ? definitions.line(new UserLine.Key(outerLine, place)) : outerLine;
        shownLine = userLine == null ? definitions.line(new UserLine.Key(null, place)) : userLine;
        chain = (caller == null ? PersistentStack.<HostPosition>empty() : caller.chain).push(place);
    }

    @Nullable
    RecordedSite caller() {
        return caller;
    }

    String function() {
        return function;
    }

    HostPosition place() {
        return place;
    }

    boolean isUsers() {
        return isUsers;
    }

    /** The innermost line of the user's own code that leads here or, if there is none, this site's. */
    UserLine line() {
        return shownLine;
    }

    /**
     * A call that is made here. How a library writes its calls is not the user's concern, so only the user's own are
     * looked up in the source.
     */
    CallSite callOf(String called, List<String> parameters) throws IOException {
        CallSite known = calls.get(called);
        if (known == null) {
            RecordedSource.WrittenCall written = isUsers
                    ? definitions.source(place.file()).find(called, parameters, place.line())
                    : RecordedSource.WrittenCall.UNKNOWN;
            HostPosition at =
                    isUsers ? new HostPosition(place.line(), written.column(), place.file()) : shownLine.place;
            known = new CallSite(at, written.use(), written.constants(), chain, false);
            calls.put(called, known);
            shownLine.firstCall = Objects.requireNonNullElse(shownLine.firstCall, this);
        }
        return known;
    }

    /** For the site at which a callback begins, that at which it has returned a result, as far as the source tells. */
    RecordedSite returnOf(long result) throws IOException {
        RecordedSite known = isUsers ? returns.get(result) : this;
        if (known == null) {
            int line = definitions.source(place.file()).lineOfReturn(function, place.line(), result);
            known = new RecordedSite(0, caller, function, place.file(), line, definitions);
            if (returns.size() < MOST_RETURNS) {
                returns.put(result, known);
            }
        }
        return known;
    }
}
