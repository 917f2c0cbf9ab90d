package nuthatch.ide.model.state;

import java.util.Optional;

/**
 * A value that this instance is about to store, and that another has changed meanwhile. Empty stands for none.
 *
 * @param base the value as this instance had it before its change
 * @param store as it is on the disk; no other instance can write until the conflict has been resolved
 */
public record Conflict<T>(String key, Optional<T> base, Optional<T> mine, Optional<T> theirs, StoreContent store) {}
