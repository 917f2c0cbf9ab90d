package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import org.jspecify.annotations.Nullable;

/** Parses {@code import "module" as name} and {@code from "module" import a, b as c, *}. */
final class ImportParser {
    private final Parser parser;
    private final Tokens in;

    ImportParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
    }

    Statement statement() {
        Lexeme keyword = in.advance();
        boolean whole = keyword.isWord("import");
        if (!in.at(STRING)) {
            in.fail(whole ? "expected 'module name string'" : "expected 'module name'", "write the name in quotes");
            return new Statement.Empty(keyword.span());
        }
        Lexeme module = in.advance();
        Name alias = whole ? alias(false) : null;
        if (alias != null) {
            parser.declared(alias);
        }
        List<Imported> names = whole ? List.of() : names();
        return new Import(in.since(keyword.span()), module.text(), module.span(), alias, names);
    }

    private List<Imported> names() {
        if (!acceptWord("import")) {
            in.fail("expected 'import'");
        }
        List<Imported> names = new ArrayList<>();
        do {
            boolean all = in.at(STAR);
            Name name = all ? new Name(in.advance().span(), "*") : identifier("expected 'identifier or *'");
            Name alias = alias(all);
            parser.declared(alias == null ? name : alias);
            names.add(new Imported(in.since(name.span()), name, alias));
        } while (in.accept(COMMA));
        return List.copyOf(names);
    }

    private @Nullable Name alias(boolean ofAll) {
        if (!acceptWord("as")) {
            return null;
        }
        if (ofAll && in.at(IDENTIFIER)) {
            in.error("cannot rename *", "write `import \"module\" as name`");
        }
        return identifier("expected 'identifier'");
    }

    private Name identifier(String complaint) {
        if (!in.at(IDENTIFIER)) {
            in.fail(complaint);
        }
        return in.name();
    }

    private boolean acceptWord(String word) {
        return in.atWord(word) && in.accept(IDENTIFIER);
    }
}
