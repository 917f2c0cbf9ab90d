package nuthatch.vm.bytecode;

/** An order between two values. Quirrel derives each from {@code <=>}, so either it or its negation always holds. */
public enum Relation {
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">=");

    private final String spelling;

    Relation(String spelling) {
        this.spelling = spelling;
    }

    public Relation negated() {
        return switch (this) {
            case LESS -> GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> GREATER;
            case GREATER -> LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> LESS;
        };
    }

    String spelling() {
        return spelling;
    }
}
