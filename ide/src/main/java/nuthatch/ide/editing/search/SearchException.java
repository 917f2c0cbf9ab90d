package nuthatch.ide.editing.search;

/** Why a search or a replacement cannot be done, in words for the user. */
final class SearchException extends Exception {
    private static final long serialVersionUID = 1;

    SearchException(String reason) {
        super(reason);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
