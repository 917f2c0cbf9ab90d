package nuthatch.debugger.attach.dagor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;

/**
 * Asks a game for a value and its members. The game keeps nothing between two evaluations, so a member is found anew each
 * time, by its position.
 *
 * @param body that of a function which returns the value to start from, as a byte string
 * @param path the positions of the members that lead on from there
 */
record ValueQuery(String body, List<Integer> path) {
    /**
     * Each game prints a result in its own way, and cuts it at 8 KB. So this gives a short string of numbers that nothing
     * would escape. Its names must differ from those of the game's variables, which are in scope.
     */
    private static final String SCRIPT = """
            function(nh_get, nh_set, nh_path, nh_from, nh_count) {
            function nh_bytes(nh_s) {
              let nh_r = []
              foreach (nh_c in nh_s.slice(0, 500)) nh_r.append(nh_c & 255)
              return ".".join(nh_r)
            }
            function nh_members(nh_v) {
              let nh_t = typeof nh_v
              if (nh_t == "array" || nh_t == "table" || nh_t == "class") return nh_v
              let nh_r = {}
              if (!["null", "bool", "integer", "float", "string", "function"].contains(nh_t))
                try {
                  foreach (nh_k, nh_m in nh_v.$getclass())
                    if (typeof nh_m != "function" && !$"{nh_k}".startswith("__")) nh_r[nh_k] <- nh_v[nh_k]
                } catch (nh_e) {}
              return nh_r
            }
            function nh_show(nh_v) {
              let nh_t = typeof nh_v
              local nh_s = "", nh_n = 0
              try { nh_s = nh_t == "function" ? nh_v.getfuncinfos().name ?? "" : $"{nh_v}" } catch (nh_e) {}
              if (nh_t == "array" || nh_t == "table") nh_n = nh_v.$len()
              else foreach (nh_m in nh_members(nh_v)) nh_n++
              return $"{nh_bytes(nh_t)}:{nh_bytes(nh_s)}:{nh_s.len()}:{nh_n},"
            }
            try {
              local nh_v = nh_get()
              foreach (nh_d, nh_p in nh_path) {
                local nh_i = 0, nh_key = null
                foreach (nh_k, nh_m in nh_members(nh_v)) if (nh_i++ == nh_p) { nh_key = nh_k; break }
                if (nh_set && nh_d == nh_path.len() - 1) nh_v[nh_key] = nh_set()
                nh_v = nh_v[nh_key]
              }
              local nh_r = nh_show(nh_v), nh_i = 0
              foreach (nh_k, nh_m in nh_members(nh_v)) {
                if (nh_i - nh_from >= nh_count || (nh_i > nh_from && nh_r.len() > 3500)) break
                if (nh_i++ >= nh_from) nh_r = $"{nh_r}{nh_show(nh_k)}{nh_show(nh_m)}"
              }
              return $"nh_value={nh_r};"
            } catch (nh_e) { return $"nh_thrown={nh_show(nh_e)};" }
            }""".replaceAll("(?m)^ +", "");

    private static final Pattern ANSWER = Pattern.compile("nh_(value|thrown)=([\\d.:,]+);");
    private static final Pattern VALUE = Pattern.compile("([\\d.]*):([\\d.]*):(\\d{1,9}):(\\d{1,9}),");
    private static final Pattern BYTE = Pattern.compile("\\d{1,3}");

    /**
     * @param text the first bytes of what it prints as, out of a length; a function's name
     * @param size how many members it has
     */
    record GameValue(String type, String text, int length, int size) {
        String shown() {
            return switch (type) {
                case "string" -> ValueFormatter.of(text) + (text.length() < length ? "… " + length + " bytes" : "");
                case "array" -> size == 0 ? "[]" : "[…]";
                case "table" -> size == 0 ? "{}" : "{…}";
                case "function" -> ("function " + ByteStrings.toText(text)).strip();
                case "float" -> text.matches("-?\\d+") ? text + ".0" : text;
                default -> text.matches("\\(\\w+ ?: ?0x.*") ? type : ByteStrings.toText(text);
            };
        }

        String inMessage() {
            return type.equals("string") ? ByteStrings.toText(text) : shown();
        }

        String asKey() {
            return type.equals("string") ? ValueFormatter.key(text) : "[" + shown() + "]";
        }
    }

    record GameMember(GameValue key, GameValue value) {}

    /** It has fewer members than were asked for if they would not fit in one reply. */
    record QueryResult(GameValue value, List<GameMember> members) {
        /** The value with the first of its members. */
        String preview() {
            if (members.isEmpty()) {
                return value.shown();
            } else if (value.type.equals("array")) {
                return ValueFormatter.preview("[", members.stream().map(each -> each.value.shown()), "]", value.size);
            }
            return ValueFormatter.preview(
                    value.type.equals("table") ? "{ " : value.shown() + " { ",
                    members.stream().map(each -> each.key.asKey() + " = " + each.value.shown()),
                    " }",
                    value.size);
        }
    }

    ValueQuery(String body) {
        this(body, List.of());
    }

    ValueQuery member(int position) {
        return new ValueQuery(
                body, Stream.concat(path.stream(), Stream.of(position)).toList());
    }

    /** Throws a {@link RequestRefused} if the code throws, or does not compile. */
    QueryResult fetch(DagorClient game, int start, int count) {
        return run(game, "null", start, count);
    }

    /** Stores what another function's body returns in this member. */
    QueryResult assign(DagorClient game, String newValue) {
        return run(game, function(newValue), 0, 0);
    }

    static String function(String body) {
        return "function() {\n" + body + "\n}";
    }

    private QueryResult run(DagorClient game, String setter, int start, int count) {
        String positions = path.stream().map(String::valueOf).collect(joining(",", "[", "]"));
        String reply = game.evaluate(
                "(" + SCRIPT + ")(" + String.join(",", function(body), setter, positions, start + "," + count) + ")");
        Matcher answer = ANSWER.matcher(reply);
        List<GameValue> values = answer.find() ? valuesIn(answer.group(2)) : List.of();
        if (values.isEmpty()) {
            throw new RequestRefused(
                    reply.isBlank()
                            ? "the game cannot evaluate that here"
                            : ByteStrings.toText(reply).strip().replaceFirst("^ERROR: ", ""));
        } else if (answer.group(1).equals("thrown")) {
            throw new RequestRefused(values.get(0).inMessage());
        }
        List<GameMember> members = new ArrayList<>();
        for (int index = 1; index + 1 < values.size(); index += 2) {
            members.add(new GameMember(values.get(index), values.get(index + 1)));
        }
        return new QueryResult(values.get(0), members);
    }

    private static List<GameValue> valuesIn(String answer) {
        return VALUE.matcher(answer)
                .results()
                .map(value -> new GameValue(
                        ByteStrings.toText(bytes(value.group(1))),
                        bytes(value.group(2)),
                        Integer.parseInt(value.group(3)),
                        Integer.parseInt(value.group(4))))
                .toList();
    }

    private static String bytes(String numbers) {
        return BYTE.matcher(numbers)
                .results()
                .map(number -> Character.toString(Integer.parseInt(number.group()) & 0xff))
                .collect(joining());
    }
}
