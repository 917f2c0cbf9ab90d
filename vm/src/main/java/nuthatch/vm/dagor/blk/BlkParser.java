package nuthatch.vm.dagor.blk;

import java.util.Objects;
import nuthatch.vm.dagor.blk.BlkSettings.Flag;
import nuthatch.vm.dagor.blk.Comments.Statement;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Reads BLK text into a block, and carries out its includes and directives on the way.
 *
 * <pre>
 * statement = name "{" statement* "}"
 *           | name ":" type "=" value
 *           | name ":" type "[]" "=" "[" value* "]"
 *           | "include" value
 * </pre>
 */
final class BlkParser {
    /** Clones of clones could otherwise make a short text fill the memory. */
    private static final int MAX_CLONED_ENTRIES = 1_000_000;

    private final Vm vm;
    private final BlkSettings settings;
    private final Includes includes;
    private final Report report;
    private final BlkBlock root;
    private final String rootFile;
    private final Comments comments;
    private final Scanner scanner;
    private long clonedEntries;

    /** The file is empty if the text came from none. */
    BlkParser(Vm vm, Includes includes, Report report, BlkBlock root, String file, String text) {
        this.vm = vm;
        this.includes = includes;
        this.report = report;
        this.root = root;
        rootFile = file.isEmpty() ? "unknown" : file;
        settings = new BlkSettings(vm);
        comments = new Comments(settings.has(Flag.KEEP_COMMENTS), root);
        scanner = new Scanner(file, text, comments);
    }

    /**
     * Parses the text, and returns whether it could. If not, the report says why, and the block keeps what came before
     * the error.
     */
    boolean parse() {
        try {
            statements(root, 0);
            return true;
        } catch (SyntaxError error) {
            report.fail(Objects.requireNonNull(error.getMessage()));
        } catch (ScriptError pastLimit) {
            report.fail(Objects.requireNonNull(
                    scanner.error(pastLimit.value().toString()).getMessage()));
        }
        return false;
    }

    private void statements(BlkBlock block, int depth) {
        while (true) {
            vm.ticker().heartbeat();
            scanner.skipToStatement();
            if (depth == 0 && scanner.peek() == Scanner.END) {
                return;
            } else if (depth == 0 && scanner.peek() == '}') {
                throw scanner.error("unexpected '}' in top block");
            } else if (scanner.accept("}")) {
                comments.before(Statement.BLOCK);
                return;
            }
            scanner.requireMore();
            statement(block, depth);
        }
    }

    private void statement(BlkBlock block, int depth) {
        String name = name("expected identifier");
        if (scanner.accept("{")) {
            subBlock(block, name, depth + 1);
        } else if (scanner.accept(":")) {
            parameter(block, name);
        } else if (name.equalsIgnoreCase("include")) {
            include(block);
        } else {
            throw scanner.error("syntax error");
        }
    }

    private String name(String problem) {
        String name = word(problem);
        scanner.skipWhitespace();
        scanner.requireMore();
        return name;
    }

    private String word(String problem) {
        String word = null;
        try {
            scanner.skipWhitespace();
            word = scanner.name();
        } catch (SyntaxError cause) {
            report.fail(Objects.requireNonNull(cause.getMessage()));
        }
        if (word == null) {
            throw scanner.error(problem);
        }
        return word;
    }

    private boolean isDirective(String name) {
        return name.startsWith("@") && !name.equals(BlkEntry.NO_NAME) && !settings.has(Flag.KEEP_OVERRIDES);
    }

    private void subBlock(BlkBlock parent, String name, int depth) {
        if (depth > BlkBlock.MAX_DEPTH) {
            throw scanner.error(BlkBlock.TOO_DEEP);
        }
        comments.before(Statement.BLOCK);
        BlkBlock opened = null;
        if (!isDirective(name)) {
            opened = addBlock(parent, name);
        } else if (!settings.has(Flag.IGNORE_OVERRIDES)) {
            opened = editBlocks(parent, Directive.of(name));
        }
        BlkBlock filled = opened == null ? new BlkBlock(vm) : opened;
        comments.after(Statement.NONE, filled);
        statements(filled, depth);
        comments.after(Statement.BLOCK, parent);
    }

    private BlkBlock addBlock(BlkBlock parent, String name) {
        if (parent.blocks.size() == BlkEntries.MAX_SIZE) {
            throw scanner.error("blocks count exceeds maximum value");
        }
        return parent.addBlock(name);
    }

    /** Gives the block that the directive's body goes into, or null if that is dropped. */
    private @Nullable BlkBlock editBlocks(BlkBlock parent, Directive directive) {
        BlkEntries<BlkBlock> blocks = parent.blocks;
        switch (directive.verb()) {
            case Directive.CLONE_LAST -> {
                return cloneLast(parent, directive.argument());
            }
            case Directive.OVERRIDE -> {
                return expect(directive.find(blocks), directive.describe("block"));
            }
            case Directive.OVERRIDE_LAST -> {
                return expect(blocks.last(), "block for " + directive.verb());
            }
            case Directive.DELETE -> blocks.remove(expect(directive.find(blocks), directive.describe("block")));
            case Directive.DELETE_LAST -> blocks.remove(expect(blocks.last(), "block for " + directive.verb()));
            case Directive.DELETE_ALL -> blocks.removeAll(directive.argument());
            default -> warnOfUnknown(directive);
        }
        return null;
    }

    private BlkBlock cloneLast(BlkBlock parent, String name) {
        BlkBlock original = parent.blocks.last();
        BlkBlock clone = addBlock(parent, name);
        if (original != null) {
            clonedEntries += original.totalSize();
            if (clonedEntries > MAX_CLONED_ENTRIES) {
                throw scanner.error("more than " + MAX_CLONED_ENTRIES + " entries are cloned");
            }
            clone.setContents(original);
        }
        return clone;
    }

    private void parameter(BlkBlock block, String name) {
        comments.before(Statement.PARAMETER);
        ValueType type = ValueType.annotated(word("expected type identifier"));
        if (type == null) {
            throw scanner.error("unknown type");
        }
        scanner.skipWhitespace();
        scanner.requireMore();
        boolean list = scanner.accept("[]");
        scanner.skipWhitespace();
        require("=");
        scanner.skipBlanks();
        if (scanner.isAtLineEnd()) {
            throw scanner.error("unexpected CR/LF");
        } else if (list) {
            list(block, name, type);
        } else if (!isDirective(name)) {
            add(block, name, type, scanner.value());
        } else {
            editParameters(block, name, type, scanner.value());
        }
        comments.after(Statement.PARAMETER, block);
    }

    private void list(BlkBlock block, String name, ValueType type) {
        if (isDirective(name)) {
            throw scanner.error("wrong identifier");
        }
        require("[");
        for (scanner.skipWhitespace(); !scanner.accept("]"); scanner.skipWhitespace()) {
            if (scanner.peek() == '}') {
                throw scanner.error("expected ']'");
            }
            add(block, name, type, scanner.value());
        }
    }

    private void add(BlkBlock block, String name, ValueType type, String text) {
        BlkValue value = read(block, name, type, text);
        if (value != null) {
            block.add(name, value);
        }
    }

    private void editParameters(BlkBlock block, String name, ValueType type, String text) {
        if (settings.has(Flag.IGNORE_OVERRIDES)) {
            return;
        } else if (name.equals(Parameter.INCLUDE) || Comments.isComment(name)) {
            add(block, name, type, text);
            return;
        }
        Directive directive = Directive.of(name);
        BlkEntries<Parameter> parameters = block.parameters;
        switch (directive.verb()) {
            case Directive.OVERRIDE -> override(block, directive, type, text);
            case Directive.DELETE -> parameters.remove(expect(directive.find(parameters), directive.describe("param")));
            case Directive.DELETE_ALL -> parameters.removeAll(directive.argument());
            default -> warnOfUnknown(directive);
        }
    }

    private void override(BlkBlock block, Directive directive, ValueType type, String text) {
        Parameter old = expect(directive.find(block.parameters), directive.describe("param"));
        if (old != null && old.valueType() != type) {
            log("different types (" + type.number() + " != " + old.valueType().number() + ") of "
                    + directive.describe("param"));
        } else if (old != null) {
            BlkValue value = read(block, old.name(), type, text);
            if (value != null) {
                old.assign(value);
            }
        }
    }

    /**
     * Reads a parameter's value. Null if the text is not of that type, or if a parameter of this name has another type.
     */
    private @Nullable BlkValue read(BlkBlock block, String name, ValueType type, String text) {
        BlkLocation place = scanner.place();
        Parameter namesake = name.equals(BlkEntry.NO_NAME) ? null : block.parameters.first(name);
        if (namesake != null && namesake.valueType() != type) {
            report.skip(
                    place,
                    "BLK param '" + name + "' (type " + type.title + ") already exists with type "
                            + namesake.valueType().title + " in file '" + place.file() + "', block '"
                            + Objects.requireNonNullElse(block.nameOrNull(), "(null)") + "'");
            return null;
        }
        ValueReader reader = new ValueReader(text);
        BlkValue value = reader.read(type);
        if (value == null) {
            report.skip(
                    place,
                    "BLK invalid " + name + " (type " + type.title + ") value in line " + place.line() + " of '"
                            + place.file() + "': '" + text + "'");
        } else if (reader.hasMisread()) {
            report.warn(place, "'" + text + "' is no " + type.title + ", and is read as " + Printer.spell(value));
        }
        return value;
    }

    private void include(BlkBlock block) {
        BlkLocation place = scanner.place();
        String name = scanner.value();
        if (settings.has(Flag.KEEP_INCLUDES)) {
            comments.before(Statement.PARAMETER);
            add(block, Parameter.INCLUDE, ValueType.STRING, name);
        } else {
            String file = includes.resolve(name, place.file());
            scanner.include(file, includes.read(file, place, scanner.includeDepth()));
            comments.after(Statement.NONE, block);
        }
    }

    private void require(String punctuation) {
        if (!scanner.accept(punctuation)) {
            throw scanner.error("expected '" + punctuation + "'");
        }
    }

    private <T extends BlkEntry> @Nullable T expect(@Nullable T target, String description) {
        if (target == null) {
            log("cannot find " + description);
        }
        return target;
    }

    private void log(String message) {
        report.log(scanner.place(), message + " in file " + rootFile);
    }

    private void warnOfUnknown(Directive directive) {
        report.warn(scanner.place(), "the unknown directive '" + directive.verb() + "' is skipped");
    }
}
