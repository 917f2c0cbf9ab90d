package nuthatch.vm.api;

/** Takes what scripts print. */
@FunctionalInterface
@CType("typedef void (*SQPRINTFUNCTION)(HSQUIRRELVM v, const char *format, ...);")
public interface PrintFunction {
    void print(HostVm v, String text);
}
