package nuthatch.debugger.lab.event;

/** Where something begins in a host program. Both count from 1, and the column counts characters. */
public record HostPosition(int line, int column) {
    @Override
    public String toString() {
        return line + ":" + column;
    }
}
