package nuthatch.debugger.dap;

import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.Session;
import org.eclipse.lsp4j.debug.Capabilities;

/** Says in the protocol's terms what a session can do. */
final class AdapterCapabilities {
    private AdapterCapabilities() {}

    static Capabilities of(Session session, boolean restartable) {
        boolean goesBack = session.capability(Capability.HISTORY).isPresent();
        boolean hasBytecode = session.capability(Capability.DISASSEMBLY).isPresent();
        boolean hasColumns = session.capability(Capability.EXPRESSION_STEPS).isPresent();
        Capabilities can = new Capabilities();
        can.setSupportsConfigurationDoneRequest(true);
        can.setSupportsRestartRequest(restartable);
        can.setSupportsTerminateRequest(true);
        can.setSupportsConditionalBreakpoints(true);
        can.setSupportsHitConditionalBreakpoints(true);
        can.setSupportsLogPoints(true);
        can.setSupportsFunctionBreakpoints(true);
        can.setSupportsDataBreakpoints(
                session.capability(Capability.DATA_BREAKPOINTS).isPresent());
        can.setExceptionBreakpointFilters(BreakpointRequests.filters());
        can.setSupportsExceptionInfoRequest(true);
        can.setSupportsDelayedStackTraceLoading(true);
        can.setSupportsEvaluateForHovers(true);
        can.setSupportsStepBack(goesBack);
        can.setSupportsRestartFrame(goesBack);
        can.setSupportsCancelRequest(goesBack);
        can.setSupportsSetVariable(true);
        can.setSupportsSetExpression(true);
        can.setSupportsValueFormattingOptions(true);
        can.setSupportsClipboardContext(true);
        can.setSupportsCompletionsRequest(true);
        can.setCompletionTriggerCharacters(new String[] {".", ":"});
        can.setSupportsSteppingGranularity(hasBytecode);
        can.setSupportsDisassembleRequest(hasBytecode);
        can.setSupportsBreakpointLocationsRequest(hasColumns);
        can.setSupportsStepInTargetsRequest(hasColumns);
        return can;
    }
}
