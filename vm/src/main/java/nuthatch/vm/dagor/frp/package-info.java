/**
 * Reactive values. An {@link nuthatch.vm.dagor.frp.Observable} is a {@code Watched}, which scripts set, or a {@link
 * nuthatch.vm.dagor.frp.Computed}, which a function derives from others, its <em>sources</em>. A <em>subscriber</em> is
 * a function that hears of an observable's changes.
 *
 * <p>A change first only marks all that depend on it as stale. A stale Computed is brought up to date when it is read, or
 * at the next <em>update</em> if it is <em>observed</em>: if it, or one that depends on it, has a subscriber. Subscribers
 * too hear at that update. An observable that is not <em>deferred</em>, and its sources, do not wait for one.
 *
 * <p>{@link nuthatch.vm.dagor.frp.Graph} knows which observables are alive and which are waiting, {@link
 * nuthatch.vm.dagor.frp.Propagation} carries changes through them, and {@link nuthatch.vm.dagor.frp.Notifications} calls
 * the subscribers.
 */
@NullMarked
package nuthatch.vm.dagor.frp;

import org.jspecify.annotations.NullMarked;
