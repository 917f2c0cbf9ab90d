package nuthatch.vm.api;

/** A chapter of the API. Only {@link HostVm} implements these. */
interface ApiChapter {
    /** The way in for the methods of this package. It is of no use to a host. */
    Slots slots();
}
