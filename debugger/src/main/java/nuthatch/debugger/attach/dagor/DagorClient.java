package nuthatch.debugger.attach.dagor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * The commands of Dagor's debugger, whose texts are byte strings. Each waits until the game has the time to answer, and
 * throws an {@link UncheckedIOException} if it has gone. Its {@code file} command is left out, since that asserts at a file
 * that is missing or empty.
 */
final class DagorClient {
    static final Executor REQUESTS = Executors.newCachedThreadPool(work -> {
        Thread daemon = new Thread(work, "request to a Dagor game");
        daemon.setDaemon(true);
        return daemon;
    });

    private static final int CONNECT_MILLIS = 5000;

    /** A game answers nothing while it loads a level. */
    private static final int REPLY_MILLIS = 300_000;

    private static final int LARGEST_REPLY = 16 << 20;
    private static final int MOST_LINES = 1 << 20;

    /** The game reads a request in one piece, and Java writes no larger ones than 8 KB. */
    private static final int LONGEST_QUERY = 7500;

    // Replies are parted by `%`, with which the name of a mount starts too.
    private static final Pattern SOURCE = Pattern.compile("(?:^|%)(%?[^%]+)");
    private static final Pattern STATE = Pattern.compile("([12])%(.*?)%(-?\\d{1,9})(?:%([A-Za-z0-9+/=]*))?");
    private static final Pattern CALL = Pattern.compile("\\G(\\([^)]*\\)|[^%]*)%(.*?)%(-?\\d{1,9})(?:%|$)");
    private static final Pattern INSTRUCTION = Pattern.compile("(?m)^\\[line-(\\d+)](.)\\[op (\\d{1,9})](.*)");
    private static final Pattern JUMP = Pattern.compile("//.*jump to (\\d{1,9})");

    /** Where the game is suspended. The line is 0 in native code. */
    record Suspension(String source, int line, @Nullable String thrown) {
        /** An evaluation that throws makes the game forget what it has stopped at, so that is not compared. */
        boolean isAtSamePlace(Suspension other) {
            return source.equals(other.source) && line == other.line;
        }
    }

    /** A native's has a negative line. */
    record CallEntry(String function, String source, int line) {
        boolean isNative() {
            return line < 0;
        }
    }

    private final DagorGame game;
    private final CompletableFuture<String> deadline = new CompletableFuture<>();

    DagorClient(DagorGame game) {
        this.game = game;
    }

    static String get(String host, int port, String target, int connectMillis, int replyMillis) throws IOException {
        HttpURLConnection connection;
        try {
            connection = (HttpURLConnection)
                    new URI("http://" + host + ":" + port + target).toURL().openConnection(Proxy.NO_PROXY);
        } catch (URISyntaxException malformed) {
            throw new IOException(malformed);
        }
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(connectMillis);
        connection.setReadTimeout(replyMillis);
        try {
            int status = connection.getResponseCode();
            if (status != HttpURLConnection.HTTP_OK) {
                throw new IOException(
                        status == HttpURLConnection.HTTP_NOT_FOUND ? "it has no such VM" : "HTTP status " + status);
            }
            try (InputStream body = connection.getInputStream()) {
                return ByteStrings.fromBytes(body.readNBytes(LARGEST_REPLY));
            }
        } finally {
            connection.disconnect();
        }
    }

    /** After so long no command waits for its reply any more. Any thread may call this. */
    void giveUpAfter(int seconds) {
        var unused = deadline.orTimeout(seconds, TimeUnit.SECONDS);
    }

    private String ask(String query) {
        if (query.length() > LONGEST_QUERY) {
            throw new RequestRefused("that is too long for Dagor's debugger");
        }
        CompletableFuture<String> reply = CompletableFuture.supplyAsync(
                () -> {
                    try {
                        String target = "/sqdebug_" + game.vm() + "?" + query;
                        return get(game.host(), game.port(), target, CONNECT_MILLIS, REPLY_MILLIS);
                    } catch (IOException gone) {
                        throw new UncheckedIOException(gone);
                    }
                },
                REQUESTS);
        try {
            return (String) CompletableFuture.anyOf(reply, deadline).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof UncheckedIOException gone
                    ? gone
                    : new UncheckedIOException(new IOException("it does not answer", failure));
        }
    }

    /** For a command that has no arguments and no reply. */
    void send(String command) {
        ask(command);
    }

    private static String escaped(String bytes) {
        return URLEncoder.encode(bytes, ISO_8859_1);
    }

    private static String base64(String bytes) {
        return escaped(Base64.getEncoder().encodeToString(ByteStrings.toBytes(bytes)));
    }

    /** Empty while it runs. */
    Optional<Suspension> state() {
        String reply = ask("state");
        Matcher state = STATE.matcher(reply);
        if (reply.equals("0")) {
            return Optional.empty();
        } else if (!state.matches()) {
            throw new UncheckedIOException(new IOException("its reply is not that of Dagor's debugger"));
        }
        String thrown = state.group(4) == null
                ? null
                : ByteStrings.fromBytes(Base64.getDecoder().decode(state.group(4)));
        return Optional.of(new Suspension(state.group(2), Integer.parseInt(state.group(3)), thrown));
    }

    /**
     * Whether a game that is running has this VM just now. Without it, {@code attach} and {@code detach} assert, and
     * only {@code disasm} tells the difference.
     */
    boolean hasVm() {
        return !ask("disasm").isEmpty();
    }

    List<String> sources() {
        return SOURCE.matcher(ask("sources=all"))
                .results()
                .map(source -> source.group(1))
                .toList();
    }

    /** From its coverage, which is the lengths of runs: lines without code, lines with code, lines that have run. */
    NavigableSet<Integer> linesWithCode(String source) {
        NavigableSet<Integer> lines = new TreeSet<>();
        Matcher run = Pattern.compile("\\d{1,6}").matcher(ask("get_coverage=" + escaped(source)));
        for (int index = 0, line = 1; line < MOST_LINES && run.find(); index++) {
            int end = line + Integer.parseInt(run.group());
            if (index % 3 != 0) {
                IntStream.range(line, end).forEach(lines::add);
            }
            line = end;
        }
        return lines;
    }

    void setBreakpoint(String source, int line, boolean set) {
        ask((set ? "breakpoint_set=" : "breakpoint_remove=") + escaped(source) + "&line=" + line);
    }

    /** Innermost first. */
    List<CallEntry> stack() {
        return CALL.matcher(ask("stack"))
                .results()
                .map(call -> new CallEntry(call.group(1), call.group(2), Integer.parseInt(call.group(3))))
                .toList();
    }

    String locals() {
        return ask("locals");
    }

    /** What the game's own printing function makes of an expression's value, or a compiler's message. */
    String evaluate(String expression) {
        // The second argument is a format for printf.
        return ask("immediate=" + base64(expression) + "&cmd=" + base64("%s"));
    }

    /**
     * Whether the game has stopped at the start of a line or of a loop's round. It also stops in the middle of one, when
     * a call returns to it and before it reports a throw.
     */
    boolean isAtStartOfLine() {
        List<MatchResult> code = INSTRUCTION.matcher(ask("disasm")).results().toList();
        int at = IntStream.range(0, code.size())
                .filter(index -> code.get(index).group(2).equals(">"))
                .findFirst()
                .orElse(0);
        if (at == 0 || !code.get(at - 1).group(1).equals(code.get(at).group(1))) {
            return true;
        }
        int position = Integer.parseInt(code.get(at).group(3));
        return code.subList(at, code.size()).stream()
                .flatMap(later -> JUMP.matcher(later.group(4)).results())
                .anyMatch(jump -> Integer.parseInt(jump.group(1)) == position);
    }
}
