package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.editor.Mentions.Mention;
import nuthatch.vm.analysis.editor.Mentions.Role;
import org.jspecify.annotations.Nullable;

/**
 * Finds the usages of an entity in other scripts than its own from their summaries alone. Where a script takes a name
 * from outside and never hides it, the name means all through it what it would in a script of just two lines: the
 * import and one use. That excerpt is resolved instead, once for all the scripts of a folder that share it.
 */
final class IndexedUsages {
    private final Entity root;
    private final EntityResolver entities;

    /** By the folder and the code of an excerpt. */
    private final Map<Map.Entry<Path, String>, Boolean> answers = new HashMap<>();

    IndexedUsages(Entity root, EntityResolver entities) {
        this.root = root;
        this.entities = entities;
    }

    /** The offsets of the usages, in order; null if only resolving the script can tell. */
    @Nullable
    List<Integer> in(ScriptSnapshot script) {
        Path file = script.file();
        boolean isHome = root instanceof Entity.Defined defined
                && defined.unit().snapshot.equals(script);
        if (file == null || isHome || !script.hasSummary()) {
            return null;
        }
        ScriptSummary summary = script.summary();
        List<Mention> mentions = summary.mentions().of(root.name());
        Map<String, Boolean> byReceiver = new HashMap<>();
        List<Integer> found = new ArrayList<>();
        for (Mention mention : mentions) {
            if (mention.role() == Role.UNCLEAR) {
                return null;
            } else if (mention.role() == Role.KEY || mention.role() == Role.DECLARATION) {
                continue;
            }
            Boolean belongs = byReceiver.get(mention.receiver());
            if (belongs == null) {
                belongs = mention.role() == Role.FIELD
                        ? fieldBelongs(mention.receiver(), summary, file)
                        : nameBelongs(mentions, summary, file);
                if (belongs == null) {
                    return null;
                }
                byReceiver.put(mention.receiver(), belongs);
            }
            if (belongs) {
                found.add(mention.offset());
            }
        }
        return found;
    }

    private @Nullable Boolean nameBelongs(List<Mention> mentions, ScriptSummary summary, Path file) {
        String imports = importsOf(root.name(), mentions, summary);
        if (imports == null) {
            return null;
        }
        boolean belongs = endsInRoot(file, imports + root.name());
        // A declaration hides what comes from outside, which matters only if that is the root.
        return (belongs && isDeclared(mentions)) ? null : belongs;
    }

    private @Nullable Boolean fieldBelongs(String receiver, ScriptSummary summary, Path file) {
        List<Mention> mentions = summary.mentions().of(receiver);
        String imports = isDeclared(mentions) ? null : importsOf(receiver, mentions, summary);
        return imports == null ? null : endsInRoot(file, imports + receiver + "." + root.name());
    }

    private static boolean isDeclared(List<Mention> mentions) {
        for (Mention mention : mentions) {
            if (mention.role() == Role.DECLARATION) {
                return true;
            }
        }
        return false;
    }

    /** The lines that give a name its meaning; null unless the same ones hold for all its mentions. */
    private static @Nullable String importsOf(String name, List<Mention> mentions, ScriptSummary summary) {
        if (name.equals("vargv")) {
            // A function's `...` declares it without a mention.
            return null;
        }
        ImportStatement binder = null;
        StringBuilder wildcards = new StringBuilder();
        for (ImportStatement statement : summary.imports()) {
            if (statement.module().contains("\"") || statement.module().contains("\\")) {
                return null;
            } else if (statement.binds(name)) {
                if (binder != null) {
                    return null;
                }
                binder = statement;
            } else if (statement.binds(ImportStatement.WILDCARD)) {
                wildcards.append("from \"").append(statement.module()).append("\" import *\n");
            }
        }
        int bound = binder == null ? 0 : binder.span().end();
        boolean isSpelt = false;
        for (Mention mention : mentions) {
            if (mention.role() == Role.UNCLEAR || (mention.role() == Role.USE && mention.offset() < bound)) {
                return null;
            }
            isSpelt |= mention.role() == Role.IMPORT;
        }
        if (binder == null) {
            return wildcards.toString();
        }
        return (isSpelt ? binder.codeFor(name) : "import \"" + name + "\"") + "\n";
    }

    /** Whether the last name of some code would mean the root, were that code beside a file. */
    private boolean endsInRoot(Path file, String code) {
        Map.Entry<Path, String> excerpt = Map.entry(file.resolveSibling(""), code);
        Boolean answer = answers.get(excerpt);
        if (answer == null) {
            // A hidden file is never in the index, so this takes the place of no script.
            ScriptSnapshot snapshot =
                    ScriptSnapshot.of(file.resolveSibling(".excerpt"), "").with(code);
            Entity entity = entities.session
                    .of(snapshot)
                    .occurrenceAt(code.length())
                    .map(entities::of)
                    .orElse(null);
            answer = entity != null && entities.root(entity).equals(root);
            answers.put(excerpt, answer);
        }
        return answer;
    }
}
